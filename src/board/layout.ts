import type { CardDesign } from '../art/face.js';
import { range } from '../rules/cards.js';
import { buildsOnlyToPark, columnCount, type Rules } from '../rules/variants.js';
import { layMat, type Mat } from './mat.js';
import { clamp, type Box, type Size } from './geometry.js';
import { GAP, groupsOf, MARGIN, rowTray, sizeOf, standGroup } from './tray.js';

/** A card's height, in card widths. Narrow cards are taller. */
const CARD_HEIGHT = 1.4;
const MAX_CARD = 132;
/** The widths below which a card has each of the simpler designs. */
const SMALL_CARD = 60;
const NARROW_CARD = 42;
/** Columns that would be narrower than this wrap onto a second row. */
const MIN_CARD = 24;
/** A low board scrolls sooner than make its cards narrower than this. */
const LOW_BOARD_CARD = 48;
/** A board lower than this has no height to spare for a row of piles. */
const LOW_BOARD = 300;
/** Above this, Klondike and FreeCell keep the row of piles that their players know. */
const CLASSIC_BOARD = 380;
/** A narrower board has no width to spare for piles beside the columns, however low large text makes it. */
const PHONE = 440;
/** A strip this tall is as easy to tap as a button. */
const FINGER = 48;

/** The height of a card's rank and suit, in card widths. */
export const INDEX_HEIGHT: Record<CardDesign, number> = { full: 0.28, small: 0.46, narrow: 0.64 };

export interface LayoutOptions {
  /** Every card has the simplest design, with the largest index. */
  readonly largePrint: boolean;
  /** The stock or the cells lie on the left. */
  readonly leftHanded: boolean;
  /** The piles other than columns lie at the bottom. */
  readonly stockBelow: boolean;
}

/** Where everything lies on a board of one size, in pixels. */
export interface Layout extends Size {
  readonly card: Size;
  readonly design: CardDesign;
  /** How much of a covered card shows while its column has room. */
  readonly strip: number;
  /** The left edge of each column, row by row. */
  readonly rows: readonly (readonly number[])[];
  /** The height that a column can fill without scrolling. */
  readonly room: number;
  /** The height that the tray takes from the columns, at the top and at the bottom. */
  readonly above: number;
  readonly below: number;
  /** The stock, waste, cells and foundations, which stay in view while the columns scroll. */
  readonly tray: ReadonlyMap<string, Box>;
  readonly mat: Mat | undefined;
}

const isUpright = ({ width, height }: Size) => height > width;

/** The design and proportions of cards of this width. On an upright board they spend height on a larger index. */
function styleOf(
  width: number,
  board: Size,
  { largePrint }: LayoutOptions,
): { design: CardDesign; ratio: number } {
  if (largePrint || width < (isUpright(board) ? SMALL_CARD : NARROW_CARD)) {
    return { design: 'narrow', ratio: clamp(1.6, 64 / width, 1.9) };
  }
  return { design: width < SMALL_CARD ? 'small' : 'full', ratio: CARD_HEIGHT };
}

/** The widest card of which `count` fit side by side. Gaps give way before the cards get too narrow. */
function widthAcross(width: number, count: number): number {
  const spaced = width / (count * (1 + GAP) + GAP);
  return Math.max(spaced, Math.min(MIN_CARD, width / count - 0.5));
}

/** The left edges of `count` columns, centred in a space. */
function columnEdges(count: number, card: number, left: number, width: number): number[] {
  const gap = Math.min(card * 0.16, (width - count * card) / (count + 1));
  const start = left + (width - count * (card + gap) + gap) / 2;
  return range(count).map((index) => start + index * (card + gap));
}

type Arrangement = Pick<Layout, 'rows' | 'above' | 'below' | 'tray'> & { card: number };

/** The largest card that leaves a column of ordinary length its full strips, under `trays` rows of piles. */
function widthDown(
  rules: Rules,
  height: number,
  trays: number,
  { largePrint }: LayoutOptions,
): number {
  // Large print can give up a third of its strips, and still be larger.
  const strip = largePrint ? (INDEX_HEIGHT.narrow * 2) / 3 : INDEX_HEIGHT.full;
  const depth = CARD_HEIGHT + strip * (7 + (52 * rules.decks) / columnCount(rules));
  return clamp(LOW_BOARD_CARD, height / (depth + trays * (CARD_HEIGHT + 0.2)), MAX_CARD);
}

/** The tray is a row above or below the columns. */
function stacked(rules: Rules, board: Size, options: LayoutOptions): Arrangement {
  const { width, height } = board;
  const { leftHanded, stockBelow } = options;
  const columns = columnCount(rules);
  const perRow = widthAcross(width, columns) < MIN_CARD ? Math.ceil(columns / 2) : columns;
  const trays = groupsOf(rules, 'full').flat().length ? 1 : 0;
  const card = Math.floor(
    Math.min(widthAcross(width, perRow), widthDown(rules, height, trays, options)),
  );
  const edges = columnEdges(perRow, card, 0, width);
  const { design, ratio } = styleOf(card, board, options);
  // The classic tables have a pile over each column, and the stock or cells at the top left.
  const isClassic = buildsOnlyToPark(rules);
  const piles = rowTray(groupsOf(rules, design), sizeOf(card, ratio), {
    left: edges[0],
    right: width - edges[0],
    gap: isClassic ? (edges[1] - edges[0]) / card - 1 : GAP,
    parting: isClassic ? 0 : 0.25,
    nearOnLeft: leftHanded || (isClassic && !stockBelow),
  });
  const band = piles.length ? piles[0][1].height + 2 * MARGIN : 0;
  const y = MARGIN + (stockBelow ? height - band : 0);
  return {
    card,
    rows: perRow < columns ? [edges, edges.slice(0, columns - perRow)] : [edges],
    above: stockBelow ? 0 : band,
    below: stockBelow ? band : 0,
    tray: new Map(piles.map(([id, box]) => [id, { ...box, y }])),
  };
}

/** The groups stand on either side of the columns. There is no such arrangement on a narrow board. */
function flanked(rules: Rules, board: Size, options: LayoutOptions): Arrangement | undefined {
  const { width, height } = board;
  const columns = columnCount(rules);
  for (let card = Math.floor(widthDown(rules, height, 0, options)); card >= MIN_CARD; card--) {
    const { design, ratio } = styleOf(card, board, options);
    const [near, far] = groupsOf(rules, design).map((group) =>
      standGroup(group, sizeOf(card, ratio), height),
    );
    const [left, right] = options.leftHanded ? [near, far] : [far, near];
    const between = width - left.breadth - right.breadth;
    if (between < card * (columns * (1 + GAP) + GAP)) continue;
    const edges = columnEdges(columns, card, left.breadth, between);
    const parting = Math.min(edges[0] - left.breadth, card * 0.2);
    const tray = new Map([
      ...left.place(edges[0] - parting - left.breadth + MARGIN, options.stockBelow),
      ...right.place(edges[columns - 1] + card + parting + MARGIN, options.stockBelow),
    ]);
    return { card, rows: [edges], above: 0, below: 0, tray };
  }
  return undefined;
}

/** Chooses the arrangement that gives the largest cards on a board of this size. */
export function planLayout(rules: Rules, size: Size, options: LayoutOptions): Layout {
  const upright = isUpright(size);
  const isClassic = buildsOnlyToPark(rules);
  const inRows = stacked(rules, size, options);
  const isPhone = options.stockBelow && (upright || size.width < PHONE);
  const keepsRow = isPhone || (isClassic && size.height > CLASSIC_BOARD);
  const beside = keepsRow ? undefined : flanked(rules, size, options);
  const isBetter = beside && (size.height < LOW_BOARD || beside.card >= 0.95 * inRows.card);
  const { card: width, ...places } = isBetter ? beside : inRows;

  const { design, ratio } = styleOf(width, size, options);
  const card = sizeOf(width, ratio);
  const rows = places.rows.length;
  const room = (size.height - places.above - places.below - MARGIN) / rows - MARGIN;
  const snug = width * (INDEX_HEIGHT[design] + 0.02);
  // Spare height goes to the strips wherever a finger is likely to be what presses them.
  const roomy = upright || design !== 'full' ? Math.min(FINGER, 0.7 * card.height) : 0;
  const onMat = [...places.tray].filter(([id]) => id[0] === 'c');
  const { mat, cells } = layMat(onMat, !isClassic);
  const tray = new Map([...places.tray, ...cells]);
  return { ...size, ...places, tray, mat, card, design, room, strip: Math.max(snug, roomy) };
}

/** The top and height of each row of columns, given the length of each row's longest, and the height of them all. */
export function stackRows(layout: Layout, lengths: readonly number[]) {
  let y = layout.above + MARGIN;
  const rows = lengths.map((length) => {
    const row = { y, height: Math.max(length, layout.room, layout.card.height) };
    y += row.height + MARGIN;
    return row;
  });
  return { rows, height: Math.round(y + layout.below) };
}

/**
 * The least scrolling that shows cards whose tops are at these heights, whole if there is room.
 * Where not even their indexes fit together, the first card is the one that shows.
 */
export function scrollToShow(tops: readonly number[], scrolled: number, layout: Layout): number {
  const { above, below, height, card, design } = layout;
  const show = (over: number, under: number) => {
    for (const top of tops.toReversed()) {
      scrolled = clamp(top + under + below - height, scrolled, top - over - above);
    }
  };
  show(card.height / 2, card.height);
  show(MARGIN, card.width * INDEX_HEIGHT[design] + MARGIN);
  return scrolled;
}
