// The classic script of `dist/lazy/`, which fetches from its own folder.
import { importFile } from './import-file.js';
import { loadWhenNear } from './load-when-near.js';

/** The build fills this in. */
declare const FOLDER: { game: string; wholeGame: string; languages: string[] };

// A classic script from another origin cannot import by a relative address. A module has no
// `currentScript`, but can.
const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src;
const load = (name: string) =>
  importFile(ownAddress ? new URL(name, ownAddress).href : `./${name}`);

loadWhenNear(
  // The later chunk imports the game's by an address that a browser may now hold to have failed.
  // The one file needs no other, and its name outlasts a release that replaces the chunks.
  (failures) => load(failures ? FOLDER.wholeGame : FOLDER.game),
  new Map(FOLDER.languages.map((tag) => [tag, () => load(`locales/${tag}.js`)])),
);
