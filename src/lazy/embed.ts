// The script of `embed.html`: the query gives the game's attributes, and its events go to the parent.
import { languagesInFolder } from './folder.js';
import { serveLanguages } from './languages.js';

/** Anyone can write a link to this page, so none of these shows, links to or stores under free text. */
const ATTRIBUTES = [
  'completed-runs',
  'controls',
  'deal',
  'deck',
  'difficulty',
  'hint-mode',
  'lang',
  'large-print',
  'new-deals',
  'saving',
  'sound',
  'start-position',
  'stock-deal',
  'theme',
  'time-zone',
  'toolbar',
  'variant',
  'variants',
];

const EVENTS = [
  'scorpion-before-start',
  'scorpion-change',
  'scorpion-command',
  'scorpion-error',
  'scorpion-exercise',
  'scorpion-give-up',
  'scorpion-move',
  'scorpion-redo',
  'scorpion-start',
  'scorpion-stuck',
  'scorpion-undo',
  'scorpion-win',
];

const game = document.createElement('scorpion-solitaire');
const query = new URLSearchParams();

for (const [key, value] of new URLSearchParams(location.search)) {
  const name = key.toLowerCase();
  if (!ATTRIBUTES.includes(name)) continue;
  game.setAttribute(name, value);
  // Whether this visitor has consented says nothing of their friend.
  if (name !== 'saving') query.set(name, value);
}

// Only a frame on its page's own origin can see that page's language.
const pagesLanguage = frameElement?.closest('[lang]')?.getAttribute('lang');
if (pagesLanguage && !query.get('lang')) game.setAttribute('lang', pagesLanguage);

// The element adds the fragment that names the cards.
const link = new URL(location.href);
link.hash = '';
link.search = query.toString();
game.setAttribute('share-url', link.href);

if (parent !== window) {
  for (const type of EVENTS) {
    game.addEventListener(type, (event) => {
      parent.postMessage({ type, detail: (event as CustomEvent<unknown>).detail }, '*');
    });
  }
}

// As the page has no styles of its own, it needs no `style-src`.
document.body.style.margin = '0';
Object.assign(game.style, { position: 'fixed', inset: '0' });
document.body.append(game);
serveLanguages(languagesInFolder)(game);
