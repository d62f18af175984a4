import {
  buildsOnlyToPark,
  columnCount,
  isAceUp,
  variants,
  type Rules,
  type VariantId,
} from '../../rules/variants.js';

const FAMILY_NAMES = ['scorpion', 'klondike', 'mice', 'yukon', 'spider'] as const;

type FamilyName = (typeof FAMILY_NAMES)[number];

function familyOf(rules: Rules): FamilyName {
  if (buildsOnlyToPark(rules)) return 'klondike';
  if (rules.lifts !== 'any') return 'spider';
  if (isAceUp(rules)) return 'yukon';
  const isSpreadWide = rules.decks === 1 && columnCount(rules) > 7;
  return isSpreadWide ? 'mice' : 'scorpion';
}

export const suitCount = (rules: Rules) => new Set(rules.deckSuits).size;

const simplestFirst = (a: Rules, b: Rules) =>
  suitCount(a) - suitCount(b) || columnCount(a) - columnCount(b);

/** Every variant, with those that play alike. */
export const FAMILIES = FAMILY_NAMES.map((name) => ({
  name,
  members: Object.values(variants)
    .filter((rules) => familyOf(rules) === name)
    .sort(simplestFirst),
}));

/** The best known. */
// prettier-ignore
const LEADING: readonly VariantId[] = [
  'scorpion', 'klondike', 'spider', 'freecell', 'yukon', 'wasp',
];

/** Forms of one game, which share a tile unless a page lists its games. The gentlest is first. */
const FORMS: Partial<Record<VariantId, readonly VariantId[]>> = {
  spider: ['spider-1-suit', 'spider-2-suits', 'spider'],
  klondike: ['klondike', 'klondike-3'],
};

/** A tile of the picker: the variant that it is named after, and those that it stands for. */
export interface Tile {
  readonly name: VariantId;
  readonly forms: readonly VariantId[];
}

export function tileOf(id: VariantId, listed: readonly VariantId[] | undefined): Tile {
  const names = listed ? [] : (Object.keys(FORMS) as VariantId[]);
  const name = names.find((name) => FORMS[name]!.includes(id));
  return name ? { name, forms: FORMS[name]! } : { name: id, forms: [id] };
}

/** The games that a page offers: those of its `variants`, in that order, or else all. */
export const gamesOffered = (listed: readonly VariantId[] | undefined): readonly VariantId[] =>
  listed ?? FAMILIES.flatMap(({ members }) => members.map(({ id }) => id));

/** The few games that the picker leads with. The one on the table is among them, if it is offered. */
export function leadingGames(
  listed: readonly VariantId[] | undefined,
  onTable: VariantId,
): readonly VariantId[] {
  const first = (listed ?? LEADING).slice(0, LEADING.length);
  const { name } = tileOf(onTable, listed);
  const isMissing = !first.includes(name) && gamesOffered(listed).includes(name);
  return isMissing ? [...first.slice(0, -1), name] : first;
}
