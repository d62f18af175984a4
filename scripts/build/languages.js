import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

/** Writes each language as a script of its own, and gives their tags. */
export async function buildLanguages() {
  const tags = readdirSync('dist/lib/text/locales').map((name) => basename(name, '.js'));
  await build({
    entryPoints: tags.map((tag) => `dist/lib/text/locales/${tag}.js`),
    outdir: 'dist/locales',
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minify: true,
  });
  return tags;
}
