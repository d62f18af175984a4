import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { bundle, minify } from './bundle.js';

const WHOLE_GAME = 'whole-game.js';

async function buildScript(source, name, constants) {
  const script = await bundle(`dist/lib/lazy/${source}`);
  const plugins = [minify({ constants })];
  await script.write({ file: `dist/lazy/${name}`, format: 'iife', plugins });
}

/** Puts beside the game's chunks all else that a site needs, so that it copies one folder. */
export async function buildLazyFolder(game, languages) {
  cpSync('dist/locales', 'dist/lazy/locales', { recursive: true });
  cpSync('dist/scorpion-solitaire.js', `dist/lazy/${WHOLE_GAME}`);
  const page = readFileSync('src/lazy/embed.html', 'utf8');
  writeFileSync('dist/lazy/embed.html', page.replace('{game}', game));
  await Promise.all([
    buildScript('embed.js', 'embed.js'),
    buildScript('script.js', 'scorpion-solitaire.js', {
      'FOLDER.game': game,
      'FOLDER.wholeGame': WHOLE_GAME,
      'FOLDER.languages': languages,
    }),
  ]);
}
