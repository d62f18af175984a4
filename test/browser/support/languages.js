import { expect } from '@open-wc/testing';
import { rendered } from './collection.js';
import { change, find, loadScript } from './game.js';
import { misfits } from './text-fit.js';

export const TRANSLATIONS = ['ar', 'de', 'es', 'fr', 'it', 'ja', 'nl', 'pl', 'pt', 'ru', 'zh'];

export const loadLanguages = (tags) =>
  Promise.all(tags.map((tag) => loadScript(`/dist/locales/${tag}.js`)));

/** Shows what is on screen in each language in turn, and gathers the texts that do not fit. */
export async function misfitsIn(languages, game) {
  const found = [];
  for (const lang of languages) {
    await change(game, { lang });
    await rendered(game);
    expect(find(game, '.frame').lang).to.equal(lang);
    found.push(...misfits(game).map((misfit) => `${lang} ${misfit}`));
  }
  return found;
}
