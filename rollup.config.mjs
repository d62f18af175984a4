import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { minifyTemplates } from './scripts/minify-templates.js';

const LIMIT_BYTES = 120_000;

const sizeLimit = {
  name: 'size-limit',
  generateBundle(_, bundle) {
    for (const { fileName, code } of Object.values(bundle)) {
      const size = gzipSync(code, { level: 9 }).length;
      console.log(`${fileName}: ${size} bytes gzipped`);
      if (size > LIMIT_BYTES) this.error(`${fileName} is over its limit of ${LIMIT_BYTES} bytes.`);
    }
  },
};

// Only ASCII, so that a page in any encoding reads the script right.
const minify = (preamble) =>
  terser({
    ecma: 2022,
    format: { comments: false, ascii_only: true, preamble },
  });

// An IIFE runs as a classic script and as a module, and leaves no global behind.
const game = {
  input: 'dist/lib/register.js',
  // TypeScript's helper for decorators looks for a copy of itself on `this`.
  context: 'globalThis',
  output: { file: 'dist/scorpion-solitaire.js', format: 'iife' },
  plugins: [
    nodeResolve(),
    minifyTemplates(),
    minify('/*! MIT; includes Lit, (c) 2017 Google LLC, BSD-3-Clause */'),
    sizeLimit,
  ],
};

const locales = readdirSync('src/text/locales')
  .filter((name) => name.endsWith('.ts'))
  .map((name) => name.replace(/ts$/, 'js'))
  .map((name) => ({
    input: `dist/lib/text/locales/${name}`,
    output: { file: `dist/locales/${name}`, format: 'iife' },
    plugins: [minify()],
  }));

export default [game, ...locales];
