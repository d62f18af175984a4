import { continuesRun } from '../rules/building.js';
import type { Card } from '../rules/cards.js';
import type { Pile } from '../rules/position.js';
import { columnCount, foundationCount, stockSize, type Rules } from '../rules/variants.js';
import type { Texts } from '../text/texts.js';

/** A card's height, in card widths. */
export const CARD_HEIGHT = 1.4;
const MAX_CARD = 132;
/** Below this width a card shows one large suit sign. */
const SMALL_CARD = 60;
/** The least of a face-up card that is ever shown. A column that needs more room scrolls. */
const MIN_STRIP = 14;
const GAP = 0.075;

/** What all the piles of a board share. It is replaced, never changed, so a pile can tell. */
export interface Look {
  readonly rules: Rules;
  readonly layout: Layout;
  readonly texts: Texts;
  /** The cards that have been drawn in this look. The back is under `undefined`. */
  readonly prints: Map<Card | undefined, Node>;
}

/** The sizes of the board's parts, in pixels. */
export interface Layout {
  readonly card: number;
  readonly small: boolean;
  readonly gap: number;
  /** The full height of the strip with a card's rank and suit. */
  readonly strip: number;
  /** Fewer than the columns where they wrap onto a second row. */
  readonly perRow: number;
  /** The other piles stand beside the columns, not above them. */
  readonly beside: boolean;
  /** The height that a column can fill without scrolling. */
  readonly room: number;
}

/** Chooses the arrangement that gives the largest cards in a box of this size. */
export function planLayout(rules: Rules, width: number, height: number): Layout {
  const columns = columnCount(rules);
  const rails = +(stockSize(rules) + rules.cellCount > 0) + +(foundationCount(rules) > 0);
  const shelf = rails ? CARD_HEIGHT + 0.2 : 0;
  // The height, in card widths, for a column of ordinary length with every strip at full size.
  const depth = CARD_HEIGHT + 0.28 * (7 + (52 * rules.decks) / columns);
  const across = (count: number) => width / (count * (1 + GAP) + 2 * GAP);

  const wraps = across(columns) < (columns > 10 ? 36 : 25);
  const perRow = wraps ? Math.ceil(columns / 2) : columns;
  const cardAbove = Math.min(across(perRow), Math.max(40, height / (depth + shelf)));
  const cardBeside = Math.min(across(columns + 1.25 * rails), Math.max(40, height / depth));
  const beside = !wraps && cardBeside >= Math.min(MAX_CARD, cardAbove * 0.95);

  const card = Math.floor(Math.min(MAX_CARD, beside ? cardBeside : cardAbove));
  const small = card < SMALL_CARD;
  const spare = (width - card * (beside ? columns + 1.25 * rails : perRow)) / (perRow + rails + 2);
  const gap = Math.max(card * GAP, Math.min(card * 0.16, spare));
  const rows = wraps ? 2 : 1;
  const room = (height - (beside ? 0 : shelf * card) - 12) / rows - 12;
  return { card, small, gap, strip: card * (small ? 0.46 : 0.28), perRow, beside, room };
}

/**
 * How much of each card in a column shows. To fit, it gives up spare room, then tightens the
 * face-down cards, then the inside of sequences, then the rest.
 */
export function fanColumn(rules: Rules, { cards, faceDown }: Pile, layout: Layout): number[] {
  const { card, small, strip, room } = layout;
  const inSequence = (index: number) =>
    index > faceDown &&
    continuesRun(rules, cards[index], cards[index - 1]) &&
    continuesRun(rules, cards[index + 1], cards[index]);
  const shown = cards
    .slice(1)
    .map((_, index) => (index < faceDown ? Math.max(7, card * 0.11) : card * (small ? 0.52 : 0.3)));

  const tighten = (least: number, applies: (index: number) => boolean) => {
    const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
    const slack = shown.map((size, index) => (applies(index) ? Math.max(0, size - least) : 0));
    const excess = Math.max(0, sum(shown) + card * CARD_HEIGHT - room);
    const share = Math.min(1, excess / (sum(slack) || 1));
    slack.forEach((size, index) => (shown[index] -= size * share));
  };
  tighten(Math.max(strip, MIN_STRIP), (index) => index >= faceDown);
  tighten(4, (index) => index < faceDown);
  tighten(Math.max(strip * 0.6, MIN_STRIP), inSequence);
  tighten(MIN_STRIP, (index) => index >= faceDown);
  return cards.length ? [...shown, card * CARD_HEIGHT] : [];
}
