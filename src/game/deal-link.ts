import { DIFFICULTIES, type Difficulty } from '../rules/difficulty.js';
import { readDate, readDealNumber, readKeyword, readVariant } from '../rules/typed-text.js';
import type { VariantId } from '../rules/variants.js';
import type { DealDescription } from '../storage/results.js';

const PREFIX = '#scorpion=';
const MAX_LENGTH = 200;

/** The cards that a shared link names. */
export interface DealLink {
  readonly variant: VariantId;
  /** A deal's number, or a daily deal's date. */
  readonly deal: number | string;
  readonly difficulty: Difficulty | null;
}

/** A game from a set position has no link. */
export const linkTo = ({
  variant,
  deal,
  date,
  difficulty,
}: DealDescription): DealLink | undefined =>
  deal ? { variant, deal: date ?? deal, difficulty } : undefined;

/** Such as `#scorpion=wasp/2027-01-15/easy`. Links are kept for years, so this never changes. */
export const formatLink = ({ variant, deal, difficulty }: DealLink): string =>
  PREFIX + [variant, deal, difficulty].filter(Boolean).join('/');

/** Gives `undefined` for a fragment that is not this game's. */
export function readLink(fragment: string): DealLink | 'damaged' | undefined {
  if (!fragment.toLowerCase().startsWith(PREFIX)) return undefined;
  if (fragment.length > MAX_LENGTH) return 'damaged';
  // Messengers escape the slashes, add their own parameters, or take in the sentence's full stop.
  const text = fragment.slice(PREFIX.length).replace(/%2f/gi, '/');
  const [name, cards, grade, ...more] = text.replace(/[?&].*|[.,;:!)\]/]+$/g, '').split('/');
  const variant = readVariant(name);
  const deal = readDate(cards) ?? readDealNumber(cards);
  const difficulty = grade === undefined ? null : readKeyword(DIFFICULTIES, grade);
  const isWhole = variant && deal && difficulty !== undefined && !more.length;
  return isWhole ? { variant, deal, difficulty } : 'damaged';
}
