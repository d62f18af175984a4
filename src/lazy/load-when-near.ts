import { findGames } from './find-games.js';
import { reserveBox } from './reserve-box.js';

/** The game fires this on the global object with its language's tag. Cancelling it promises a fetch. */
const LOCALE_WANTED = 'scorpion-locale-wanted';
/** How far from the screen a game is fetched. */
const NEAR = '600px';
const FIRST_RETRY_MILLIS = 1000;

type Load = (failures: number) => Promise<unknown>;

/** After a failure it waits twice as long as the last time, or until the network is back. */
function keepTrying(load: Load, failures = 0): void {
  load(failures).catch(async (error: unknown) => {
    console.warn('<scorpion-solitaire>:', error);
    await new Promise((resume) => {
      setTimeout(resume, FIRST_RETRY_MILLIS * 2 ** failures);
      addEventListener('online', resume, { once: true });
    });
    keepTrying(load, failures + 1);
  });
}

function languageOf(element: Element | undefined): string {
  if (!element) return '';
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  return tag ?? languageOf((element.getRootNode() as ShadowRoot).host);
}

/** Reserves each game's box, and loads the game and its language when one nears the screen. */
export function loadWhenNear(loadGame: Load, languages: ReadonlyMap<string, Load>): void {
  const begun = new Set<Load>();

  function begin(load: Load): void {
    if (!begun.has(load)) keepTrying(load);
    begun.add(load);
  }

  /** Says whether there is such a language. */
  function beginLanguage(tag: string): boolean {
    const load = languages.get(tag.trim().toLowerCase().split(/[-_]/)[0]);
    if (load) begin(load);
    return !!load;
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        // The language is the smaller file, so asked for first it is there for the first render.
        beginLanguage(languageOf(target));
        begin(loadGame);
        observer.disconnect();
      }
    },
    { rootMargin: NEAR },
  );

  addEventListener(LOCALE_WANTED, (event) => {
    if (beginLanguage((event as CustomEvent<string>).detail)) event.preventDefault();
  });
  findGames((game) => {
    if (game.matches(':defined')) return;
    reserveBox(game);
    observer.observe(game);
  });
}
