import { findGames } from './find-games.js';
import { serveLanguages, type Load } from './languages.js';
import { reserveBox } from './reserve-box.js';

/** How far from the screen a game is fetched. The second margin reaches into scrolling containers. */
const NEAR = { rootMargin: '600px', scrollMargin: '600px' };

/** Reserves each game's box, and loads the game and its language when one nears the screen. */
export function loadWhenNear(loadGame: Load, languages: ReadonlyMap<string, Load>): void {
  const loadLanguageOf = serveLanguages(languages);
  let first: Element | undefined;

  function load(game: Element): void {
    loadLanguageOf(game);
    void loadGame();
    observer.disconnect();
  }

  /** A shared link is to the game, which then brings itself into view. */
  const followLink = () => first && /^#scorpion[=%]/i.test(location.hash) && load(first);

  const observer = new IntersectionObserver((entries) => {
    for (const { isIntersecting, target } of entries) if (isIntersecting) load(target);
  }, NEAR);

  addEventListener('hashchange', followLink);
  findGames((game) => {
    if (game.matches(':defined')) return;
    reserveBox(game);
    observer.observe(game);
    first ??= game;
    followLink();
  });
}
