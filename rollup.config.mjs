// Writes dist/. `tsc` compiles the source to dist/lib/, and each bundle is made from that, in order.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transform } from 'esbuild';
import { dts } from 'rollup-plugin-dts';
import { compile, DECLARATIONS, finishTypes, withoutInnerElements } from './scripts/build/tsc.js';
import { fillLazyFolder } from './scripts/build/lazy-folder.js';
import { minifyTemplates } from './scripts/build/minify-templates.js';
import { printSizes } from './scripts/build/sizes.js';

const LICENCES = '/*! MIT; includes Lit, (c) 2017 Google LLC, BSD-3-Clause */';
const LANGUAGE_TAGS = readdirSync('src/text/locales').map((name) => basename(name, '.ts'));
const TYPED_ENTRIES = { index: 'index', rules: 'rules/index', solver: 'solver/index', jsx: 'jsx' };

/** Only ASCII, so that a page in any encoding reads the script right. */
const minify = (preamble) =>
  terser({
    ecma: 2022,
    compress: { passes: 2, global_defs: { LANGUAGE_TAGS } },
    format: { comments: false, ascii_only: true, preamble },
  });

/** Terser takes long to start, and gains nothing on a table of texts. */
const minifyTexts = {
  name: 'minify-texts',
  renderChunk: async (code) => (await transform(code, { minify: true, target: 'es2022' })).code,
};

/** An IIFE runs as a classic script and as a module, and leaves no global behind. */
const script = (module, file, ...plugins) => ({
  input: `dist/lib/${module}.js`,
  output: { file: `dist/${file}.js`, format: 'iife' },
  plugins,
});

export default [
  script(
    'register',
    'scorpion-solitaire',
    compile,
    nodeResolve(),
    minifyTemplates(),
    minify(LICENCES),
  ),
  ...LANGUAGE_TAGS.map((tag) => script(`text/locales/${tag}`, `locales/${tag}`, minifyTexts)),
  script('lazy/embed', 'lazy/embed', minify()),
  script('lazy/script', 'lazy/scorpion-solitaire', minifyTemplates(), minify(), fillLazyFolder),
  {
    input: Object.fromEntries(
      Object.entries(TYPED_ENTRIES).map(([name, path]) => [name, `${DECLARATIONS}/${path}.d.ts`]),
    ),
    output: { dir: 'dist/types', chunkFileNames: 'shared-[hash].d.ts' },
    external: [/^lit\b/, /^@lit\//, 'react'],
    plugins: [withoutInnerElements, dts(), finishTypes, printSizes],
  },
];
