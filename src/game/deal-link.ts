import { DIFFICULTIES, type Difficulty } from '../rules/difficulty.js';
import { readDate, readDealNumber, readKeyword, readVariant } from '../rules/typed-text.js';
import type { VariantId } from '../rules/variants.js';
import type { DealDescription } from '../storage/results.js';

const PREFIX = '#scorpion=';
const MAX_LENGTH = 200;
/** Parameters, or the rest of a sentence. A sign within a number is neither. */
const AFTER_PATH = /([?&]|[^\p{ASCII}\p{Nd}](?!\p{Nd})).*/su;

/** How the sender of a link says that they won. Nothing proves it. */
export interface ToBeat {
  readonly seconds: number;
  readonly moveCount: number;
}

/** The cards that a shared link names. */
export interface DealLink {
  readonly variant: VariantId;
  /** A deal's number, or a day's date. */
  readonly deal: number | string;
  readonly difficulty: Difficulty | null;
  /** It names the day's puzzles, in place of its deal. */
  readonly puzzles?: true;
  readonly toBeat?: ToBeat;
}

/** A game from a set position has no link. */
export const linkTo = ({
  variant,
  deal,
  date,
  difficulty,
}: DealDescription): DealLink | undefined =>
  deal ? { variant, deal: date ?? deal, difficulty } : undefined;

export const namesCardsOf = (link: DealLink, game: DealDescription): boolean =>
  link.variant === game.variant &&
  (link.deal === game.deal || (link.deal === game.date && link.difficulty === game.difficulty));

/**
 * Such as `#scorpion=wasp/2027-01-15/easy&time=247&moves=88` or `#scorpion=wasp/2027-01-15/puzzles`.
 * Links are kept for years, so their meaning never changes.
 */
export function formatLink({ variant, deal, difficulty, puzzles, toBeat }: DealLink): string {
  const cards = [variant, deal, puzzles ? 'puzzles' : difficulty].filter(Boolean).join('/');
  return PREFIX + cards + (toBeat ? `&time=${toBeat.seconds}&moves=${toBeat.moveCount}` : '');
}

/** The fragment with its escapes undone. Unlike `decodeURIComponent`, this bears with a broken one. */
const unescaped = (fragment: string): string =>
  new URLSearchParams(`=${fragment.replaceAll('&', '%26')}`).get('')!;

function readToBeat(text: string): ToBeat | undefined {
  const [, seconds, moveCount] = /&time=(\d{1,6})&moves=([1-9]\d{0,4})\b/i.exec(text) ?? [];
  return moveCount ? { seconds: Number(seconds), moveCount: Number(moveCount) } : undefined;
}

/** Gives `undefined` for a fragment that is not this game's. */
export function readLink(fragment: string): DealLink | 'damaged' | undefined {
  // Messengers escape the signs, add their own parameters, or take in the end of the sentence.
  const text = unescaped(fragment.slice(0, 4 * MAX_LENGTH));
  if (!text.toLowerCase().startsWith(PREFIX)) return undefined;
  const path = text
    .slice(PREFIX.length)
    .replace(/\p{Pd}/gu, '-')
    .replace(AFTER_PATH, '');
  if (path.length > MAX_LENGTH) return 'damaged';
  const [name, cards, last, ...more] = path.replace(/\W+$/, '').split('/');
  const [variant, date] = [readVariant(name), readDate(cards)];
  const deal = date ?? readDealNumber(cards);
  if (!variant || !deal || more.length) return 'damaged';
  if (date && readKeyword(['puzzles'], last))
    return { variant, deal, difficulty: null, puzzles: true };
  const difficulty = last === undefined ? null : readKeyword(DIFFICULTIES, last);
  if (difficulty === undefined) return 'damaged';
  const toBeat = readToBeat(text);
  return { variant, deal, difficulty, ...(toBeat && { toBeat }) };
}
