import { followQuery } from './address.js';
import { byId } from './dom.js';
import { offerInstall } from './install.js';
import { startLanguage } from './language-menu.js';

const game = byId('game');

followQuery(game);
offerInstall(byId('install'));
// The game is defined last, so that it opens the right cards in the right language.
await startLanguage(byId('language'));
await import('../dist/scorpion-solitaire.js');

await navigator.serviceWorker?.register(new URL('../service-worker.js', import.meta.url));
