import {
  columnCount,
  isAceUp,
  variants,
  type Rules,
  type VariantId,
} from '../../rules/variants.js';

const FAMILY_NAMES = ['scorpion', 'mice', 'yukon', 'spider'] as const;

type FamilyName = (typeof FAMILY_NAMES)[number];

function familyOf(rules: Rules): FamilyName {
  if (rules.lifts !== 'any') return 'spider';
  if (isAceUp(rules)) return 'yukon';
  const isSpreadWide = rules.decks === 1 && columnCount(rules) > 7;
  return isSpreadWide ? 'mice' : 'scorpion';
}

const suitCount = (rules: Rules) => new Set(rules.deckSuits).size;

const simplestFirst = (a: Rules, b: Rules) =>
  suitCount(a) - suitCount(b) || columnCount(a) - columnCount(b);

/** Every variant, with those that play alike. */
export const FAMILIES = FAMILY_NAMES.map((name) => ({
  name,
  members: Object.values(variants)
    .filter((rules) => familyOf(rules) === name)
    .sort(simplestFirst),
}));

/** The best known, and a gentle way into each kind of game. */
// prettier-ignore
const LEADING: readonly VariantId[] = [
  'scorpion', 'wasp', 'three-blind-mice', 'yukon', 'spider-1-suit', 'spider',
];

/** The games that a page offers: those of its `variants`, in that order, or else all. */
export const gamesOffered = (listed: readonly VariantId[] | undefined): readonly VariantId[] =>
  listed ?? FAMILIES.flatMap(({ members }) => members.map(({ id }) => id));

/** The few games that the picker leads with. The one on the table is among them, if it is offered. */
export function leadingGames(
  listed: readonly VariantId[] | undefined,
  onTable: VariantId,
): readonly VariantId[] {
  const first = (listed ?? LEADING).slice(0, LEADING.length);
  const isMissing = !first.includes(onTable) && gamesOffered(listed).includes(onTable);
  return isMissing ? [...first.slice(0, -1), onTable] : first;
}
