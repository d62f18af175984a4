import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';
import { minifyTemplates } from './minify-templates.js';

/** Only ASCII, so that a page in any encoding reads the script right. */
export const minify = ({ preamble, constants } = {}) =>
  terser({
    ecma: 2022,
    compress: { passes: 2, global_defs: constants ?? {} },
    format: { comments: false, ascii_only: true, preamble },
  });

/** Gathers a module that `tsc` wrote with all that it imports, ready to be written in any format. */
export const bundle = (input) =>
  rollup({
    input,
    // Lets the first chunk export what the later one needs, in place of a third that both import.
    preserveEntrySignatures: false,
    plugins: [nodeResolve(), minifyTemplates()],
  });
