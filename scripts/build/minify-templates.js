import { runInNewContext } from 'node:vm';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { defaultStrategy } from '@lit-labs/rollup-plugin-minify-html-literals/lib/strategy.js';
import { transformSync } from 'esbuild';

/**
 * The plugin hands over a template's source, and writes the answer back as source. A CSS escape such
 * as `\2666` is not valid there, and would leave the whole template without a value.
 */
function minifyCSS(source) {
  const css = runInNewContext(`\`${source}\``);
  const { code } = transformSync(css, { loader: 'css', minifyWhitespace: true });
  return code.trim().replace(/[\\`]|\$\{/g, '\\$&');
}

/** Terser leaves a tagged template's source alone, so this keeps it to ASCII. */
async function minifyHTML(source, options) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return (await defaultStrategy.minifyHTML(source, options)).replace(/[\u0080-\uffff]/g, escape);
}

/** Minifies `html`, `svg` and `css` templates. The plugin's defaults would corrupt SVG and CSS. */
export const minifyTemplates = () =>
  minifyLiterals({
    exclude: '**/node_modules/**',
    failOnError: true,
    options: {
      generateSourceMap: false,
      minifyOptions: { keepClosingSlash: true, removeEmptyAttributes: false },
      strategy: { ...defaultStrategy, minifyCSS, minifyHTML },
    },
  });
