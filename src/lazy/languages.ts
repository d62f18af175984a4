/** Fetches a script. Calling it again fetches nothing more. */
export type Load = () => Promise<unknown>;

/** The game fires this on the global object with its language's tag. Cancelling it promises a fetch. */
const LOCALE_WANTED = 'scorpion-locale-wanted';

function languageOf(element: Element | undefined): string {
  if (!element) return '';
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  return tag ?? languageOf((element.getRootNode() as ShadowRoot).host);
}

/**
 * Fetches each language that a game asks for. The function that it gives fetches an element's
 * language ahead of the game: as the smaller file, it is then there for the first render.
 */
export function serveLanguages(languages: ReadonlyMap<string, Load>): (game: Element) => unknown {
  const load = (tag: string) => languages.get(tag.trim().toLowerCase().split(/[-_]/)[0])?.();
  addEventListener(LOCALE_WANTED, (event) => {
    if (load((event as CustomEvent<string>).detail)) event.preventDefault();
  });
  return (game) => load(languageOf(game));
}
