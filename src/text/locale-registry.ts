import type { Messages } from './english.js';

/** Fired on the global object when a language is added. */
export const LOCALE_EVENT = 'scorpion-locale';

// A language's script shares no module with the game, and may run first, so they meet on a global.
const shared = globalThis as { [key: symbol]: Map<string, Messages> | undefined };

/** The languages that have been loaded, by lower-case tag. */
export const locales = (shared[Symbol.for('scorpion-solitaire.locales')] ??= new Map<
  string,
  Messages
>());

export function addLocale(tag: string, messages: Messages): void {
  locales.set(tag, messages);
  globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
}
