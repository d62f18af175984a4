import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { minifyTemplates } from './scripts/build/minify-templates.js';

const MAX_GZIPPED_BYTES = 40_000;

const sizeLimit = {
  name: 'size-limit',
  generateBundle(_, bundle) {
    for (const { fileName, code } of Object.values(bundle)) {
      const size = gzipSync(code).length;
      console.log(`${fileName}: ${size} bytes gzipped`);
      if (size > MAX_GZIPPED_BYTES) this.warn(`${fileName} is over ${MAX_GZIPPED_BYTES} bytes.`);
    }
  },
};

/** A file that runs as a classic script and as a module, and leaves no global behind. */
const script = (input, file, plugins = []) => ({
  input,
  output: { file, format: 'iife' },
  plugins: [
    nodeResolve(),
    minifyTemplates(),
    terser({ ecma: 2022, format: { comments: false } }),
    ...plugins,
  ],
});

const locales = readdirSync('src/locales').map((name) => name.replace(/\.ts$/, '.js'));

export default [
  script('dist/lib/register.js', 'dist/scorpion-solitaire.js', [sizeLimit]),
  ...locales.map((name) => script(`dist/lib/locales/${name}`, `dist/locales/${name}`)),
];
