import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { defaultStrategy } from '@lit-labs/rollup-plugin-minify-html-literals/lib/strategy.js';
import { transformSync } from 'esbuild';

/** Minifies `html`, `svg` and `css` templates. The plugin's defaults would corrupt SVG and CSS. */
const literals = minifyLiterals({
  exclude: '**/node_modules/**',
  failOnError: true,
  options: {
    minifyOptions: {
      keepClosingSlash: true,
      collapseInlineTagWhitespace: true,
      removeEmptyAttributes: false,
      removeAttributeQuotes: true,
    },
    strategy: {
      ...defaultStrategy,
      minifyCSS: (css) =>
        transformSync(css, { loader: 'css', minify: true })
          .code.trim()
          .replace(/([,:]) /g, '$1'),
    },
  },
});

/** A style sheet with nothing spliced into it does not need the `css` tag's checks. */
const plainStyles = {
  name: 'plain-styles',
  transform: (code) =>
    code.includes('${') ? null : code.replace('import { css }', 'import { unsafeCSS as css }'),
};

export const minifyTemplates = () => [literals, plainStyles];
