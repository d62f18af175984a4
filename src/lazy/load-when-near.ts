import { findGames } from './find-games.js';
import { serveLanguages, type Load } from './languages.js';
import { reserveBox } from './reserve-box.js';

/** How far from the screen a game is fetched. The second margin reaches into scrolling containers. */
const NEAR = { rootMargin: '600px', scrollMargin: '600px' };

/** Reserves each game's box, and loads the game and its language when one nears the screen. */
export function loadWhenNear(loadGame: Load, languages: ReadonlyMap<string, Load>): void {
  const loadLanguageOf = serveLanguages(languages);
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      loadLanguageOf(target);
      void loadGame();
      observer.disconnect();
    }
  }, NEAR);

  findGames((game) => {
    if (game.matches(':defined')) return;
    reserveBox(game);
    observer.observe(game);
  });
}
