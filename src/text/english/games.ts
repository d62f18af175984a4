import { VARIANT_IDS, variants, type VariantId } from '../../rules/variants.js';
import type { Sentence } from '../sentence.js';

const variantNames = Object.fromEntries(VARIANT_IDS.map((id) => [id, variants[id].name])) as Record<
  VariantId,
  string
>;

/** What sets each variant apart, in a line on its tile. */
const variantLines: Record<`about-${VariantId}`, string> = {
  'about-scorpion': 'The classic: lift any card, build in suit.',
  'about-scorpion-ii': 'Only three columns hide cards.',
  'about-wasp': 'Gentler: any card fills an empty column.',
  'about-wasp-ii': 'Wasp, with fewer hidden cards.',
  'about-scorpion-head': 'Four free cells to park cards in.',
  'about-scorpion-tail': 'Build red on black, and black on red.',
  'about-double-scorpion': 'Two decks in ten columns.',
  'about-triple-scorpion': 'Three decks, for a long evening.',
  'about-three-blind-mice': 'Ten short columns, and two cards in reserve.',
  'about-farmers-wife': 'The mice, in alternate colours.',
  'about-how-they-run': 'The mice, with two free cells.',
  'about-russian': 'Build down in suit, then up from the aces.',
  'about-yukon': 'Alternate colours, then up from the aces.',
  'about-spider-1-suit': 'The gentle way into Spider.',
  'about-spider-2-suits': 'Mix the suits, then sort them out.',
  'about-spider': 'All four suits: the full test.',
  'about-curds-and-whey': 'Nothing hidden. Build by suit or by rank.',
  'about-scorpion-towers': 'Nothing hidden, and four free cells.',
  'about-chelicera': 'An emptied column takes three new cards.',
  'about-spiderette': 'Spider with one deck, for a small screen.',
  'about-simple-simon': 'Spider with nothing hidden: all skill.',
  'about-klondike': 'The game that most people call solitaire.',
  'about-klondike-3': 'Klondike, three cards at a time.',
  'about-freecell': 'Nothing hidden, and nearly every deal can be won.',
};

/** The variants: their names, descriptions, rules and tips. */
export const gameTexts = {
  ...variantNames,
  ...variantLines,

  'family-scorpion': 'Scorpion family',
  'family-klondike': 'Klondike and FreeCell',
  'family-mice': 'Three Blind Mice family',
  'family-yukon': 'Yukon family',
  'family-spider': 'Spider family',

  // How to play. The game's rules choose among these.
  howToPlay: 'How to play {variant}',
  'goal-stay': 'Build every card into runs from king down to ace, one run to a column.',
  'goal-clear':
    'Build every card into runs from king down to ace. A finished run leaves its column.',
  'goal-ace-up': 'Move every card to the foundations, in suit from ace up to king.',
  'builds-suit': 'A card goes on the next higher card of its suit.',
  'builds-suit-or-rank':
    'A card goes on the next higher card of its suit, or on a card of its rank.',
  'builds-alternate': 'A card goes on the next higher card of the other colour.',
  'builds-any': 'A card goes on the next higher card of any suit, but a run is of one suit.',
  'lifts-any': 'Any face-up card can move, with every card on it.',
  'lifts-run': 'Cards move together only as a run.',
  'lifts-run-or-set': 'Cards move together only as a run, or as a set of one rank.',
  'space-any': 'Any card can fill an empty column.',
  'space-waits-for-kings':
    'Only a king can fill an empty column, unless all four kings begin columns. Then any card can.',
  'cell-reserve': 'Reserve cards can move at any time, and are not replaced.',
  'cell-free': 'A free cell takes any one card.',
  'returnable-runs': 'The top card of a foundation can move back to a column.',
  'any-time': 'Deal the stock at any time: its few cards go on the first columns, one on each.',
  'when-stuck':
    'Deal the stock when no useful move is left: its few cards go on the first columns, one on each.',
  // Where a deal reaches every column.
  'deal-to-all': 'A deal from the stock puts one card on each column.',
  'deal-last-short': 'The last deal stops where the cards run out.',
  'deal-when-stuck': 'You can deal only when no useful move is left.',
  'stock-only-refills': 'You do not deal: an emptied column takes three cards from the stock.',
  howToMove: 'Drag a card, or tap it to play it to its best place.',

  // Tips.
  tipFaceDown: 'Turn up the face-down cards early.',
  tipSpace: 'Before you deal, empty a column on the right: the deal will not fill it.',
  tipAce:
    'Uncovering an ace gains little, as nothing goes on it, but splitting its column may open other moves.',
  tipRefill: 'A king finds no empty column until the stock is used up, so empty columns early.',
  tipKings: 'Give every king a column early: then an empty column takes any card.',
  tipCells: 'Keep a free cell empty when you can, and know how a card will leave one.',
  tipRun: 'Leave a finished run alone unless it covers other cards.',
} satisfies Record<string, Sentence>;
