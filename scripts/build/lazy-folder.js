import { cpSync } from 'node:fs';

/** A Rollup plugin that puts beside the lazy script all that it fetches, so a site copies one folder. */
export const fillLazyFolder = {
  name: 'fill-lazy-folder',
  writeBundle() {
    cpSync('dist/scorpion-solitaire.js', 'dist/lazy/whole-game.js');
    cpSync('dist/locales', 'dist/lazy/locales', { recursive: true });
    cpSync('src/lazy/embed.html', 'dist/lazy/embed.html');
  },
};
