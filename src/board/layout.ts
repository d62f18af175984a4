import type { CardDesign } from '../art/face.js';
import { range } from '../rules/cards.js';
import {
  columnCount,
  dealsOnce,
  foundationCount,
  stockSize,
  type Rules,
} from '../rules/variants.js';
import { layMat, type Mat } from './mat.js';
import { clamp, type Box, type Size } from './geometry.js';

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
/** A strip this tall is as easy to tap as a button. */
const FINGER = 48;
const MARGIN = 6;
/** The space between columns, in card widths. */
const GAP = 0.06;
/** How far each layer of the stock is set off from the last, in card widths. */
export const STOCK_STEP = 0.1;

/** The height of a card's rank and suit, in card widths. */
export const INDEX_HEIGHT: Record<CardDesign, number> = { full: 0.28, small: 0.46, narrow: 0.64 };

export interface Handedness {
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
  /** The stock, cells and foundations, which stay in view while the columns scroll. */
  readonly tray: ReadonlyMap<string, Box>;
  readonly mat: Mat | undefined;
}

/** Piles of one kind that lie together. `overhang` is the extra length of the stock's layers, in card widths. */
interface PileGroup {
  readonly ids: string[];
  readonly overhang: number;
}

const isUpright = ({ width, height }: Size) => height > width;

/** The design and proportions of cards of this width. On an upright board they spend height on a larger index. */
function styleOf(width: number, board: Size): { design: CardDesign; ratio: number } {
  if (width >= SMALL_CARD) return { design: 'full', ratio: CARD_HEIGHT };
  if (width >= NARROW_CARD && !isUpright(board)) return { design: 'small', ratio: CARD_HEIGHT };
  return { design: 'narrow', ratio: clamp(1.6, 64 / width, 1.9) };
}

const sizeOf = (width: number, ratio: number): Size => ({
  width,
  height: Math.round(width * ratio),
});

/** How many layers a stock of `count` cards lies in: one for each deal or refill that is left. */
export const stockLayers = (rules: Rules, count: number): number =>
  Math.ceil(count / layerSize(rules, count));

/** A stock that one deal takes whole shows each of its cards. */
export const layerSize = (rules: Rules, count: number): number =>
  rules.refill || (dealsOnce(rules) && count < columnCount(rules) ? 1 : columnCount(rules));

/** The piles that lie by the playing hand, and the foundations. */
function groupsOf(rules: Rules): [PileGroup, PileGroup] {
  const numbered = (kind: string, count: number) => range(count).map((index) => kind + (index + 1));
  const stock = stockSize(rules);
  const layers = stockLayers(rules, stock);
  return [
    stock
      ? { ids: ['stock'], overhang: (layers - 1) * STOCK_STEP }
      : { ids: numbered('c', rules.cellCount), overhang: 0 },
    { ids: numbered('f', foundationCount(rules)), overhang: 0 },
  ];
}

/** The widest card of which `count` fit side by side. Gaps give way before the cards get too narrow. */
function widthAcross(width: number, count: number): number {
  const spaced = width / (count * (1 + GAP) + GAP);
  return Math.max(spaced, Math.min(MIN_CARD, width / count - 0.5));
}

/** Lays both groups in one row between `left` and `right`. Their piles shrink sooner than overlap. */
function rowTray(rules: Rules, card: Size, left: number, right: number, leftHanded: boolean) {
  const [near, far] = groupsOf(rules);
  const count = near.ids.length + far.ids.length;
  const parting = near.ids.length && far.ids.length ? 0.25 : 0;
  const units = count + (count - 1) * GAP + near.overhang + parting;
  const width = Math.floor(Math.min(card.width, (right - left) / units));
  const pitch = width * (1 + GAP);
  const lengthOf = ({ ids, overhang }: PileGroup) => ids.length * pitch + (overhang - GAP) * width;
  const place = (group: PileGroup, onLeft: boolean) =>
    group.ids.map((id, index): [string, Box] => {
      const x = (onLeft ? left : right - lengthOf(group)) + index * pitch;
      return [id, { x, y: 0, ...sizeOf(width, card.height / card.width) }];
    });
  return [...place(near, leftHanded), ...place(far, !leftHanded)];
}

/** A group that stands beside the columns, in two lanes if that makes its piles much larger. */
function standGroup({ ids, overhang }: PileGroup, card: Size, height: number) {
  const ratio = card.height / card.width;
  const widthIn = (lanes: number) => {
    const each = (height - MARGIN) / Math.ceil(ids.length / lanes) - MARGIN;
    return Math.floor(Math.min(card.width * (lanes > 1 ? 0.7 : 1), each / ratio));
  };
  const lanes = widthIn(2) > 1.25 * widthIn(1) ? 2 : 1;
  const width = Math.max(12, widthIn(lanes));
  const pile = sizeOf(width, ratio);
  const length = Math.ceil(ids.length / lanes) * (pile.height + MARGIN);
  return {
    /** With the space that parts it from the columns. */
    breadth: ids.length ? lanes * (width + MARGIN) + overhang * width + MARGIN : 0,
    place: (left: number, atBottom: boolean) =>
      ids.map((id, index): [string, Box] => {
        const x = left + (index % lanes) * (width + MARGIN);
        const top = atBottom ? height - length : MARGIN;
        return [id, { ...pile, x, y: top + Math.floor(index / lanes) * (pile.height + MARGIN) }];
      }),
  };
}

/** The left edges of `count` columns, centred in a space. */
function columnEdges(count: number, card: number, left: number, width: number): number[] {
  const gap = Math.min(card * 0.16, (width - count * card) / (count + 1));
  const start = left + (width - count * (card + gap) + gap) / 2;
  return range(count).map((index) => start + index * (card + gap));
}

type Arrangement = Pick<Layout, 'rows' | 'above' | 'below' | 'tray'> & { card: number };

/** The largest card that leaves a column of ordinary length its full strips, under `trays` rows of piles. */
function widthDown(rules: Rules, height: number, trays: number): number {
  const depth = CARD_HEIGHT + INDEX_HEIGHT.full * (7 + (52 * rules.decks) / columnCount(rules));
  return clamp(LOW_BOARD_CARD, height / (depth + trays * (CARD_HEIGHT + 0.2)), MAX_CARD);
}

/** The tray is a row above or below the columns. */
function stacked(rules: Rules, board: Size, hand: Handedness): Arrangement {
  const { width, height } = board;
  const columns = columnCount(rules);
  const perRow = widthAcross(width, columns) < MIN_CARD ? Math.ceil(columns / 2) : columns;
  const trays = groupsOf(rules).some(({ ids }) => ids.length) ? 1 : 0;
  const card = Math.floor(Math.min(widthAcross(width, perRow), widthDown(rules, height, trays)));
  const edges = columnEdges(perRow, card, 0, width);
  const size = sizeOf(card, styleOf(card, board).ratio);
  const piles = rowTray(rules, size, edges[0], width - edges[0], hand.leftHanded);
  const band = piles.length ? piles[0][1].height + 2 * MARGIN : 0;
  const y = MARGIN + (hand.stockBelow ? height - band : 0);
  return {
    card,
    rows: perRow < columns ? [edges, edges.slice(0, columns - perRow)] : [edges],
    above: hand.stockBelow ? 0 : band,
    below: hand.stockBelow ? band : 0,
    tray: new Map(piles.map(([id, box]) => [id, { ...box, y }])),
  };
}

/** The groups stand on either side of the columns. There is no such arrangement on a narrow board. */
function flanked(rules: Rules, board: Size, hand: Handedness): Arrangement | undefined {
  const { width, height } = board;
  const columns = columnCount(rules);
  for (let card = Math.floor(widthDown(rules, height, 0)); card >= MIN_CARD; card--) {
    const size = sizeOf(card, styleOf(card, board).ratio);
    const [near, far] = groupsOf(rules).map((group) => standGroup(group, size, height));
    const [left, right] = hand.leftHanded ? [near, far] : [far, near];
    const between = width - left.breadth - right.breadth;
    if (between < card * (columns * (1 + GAP) + GAP)) continue;
    const edges = columnEdges(columns, card, left.breadth, between);
    const parting = Math.min(edges[0] - left.breadth, card * 0.2);
    const tray = new Map([
      ...left.place(edges[0] - parting - left.breadth + MARGIN, hand.stockBelow),
      ...right.place(edges[columns - 1] + card + parting + MARGIN, hand.stockBelow),
    ]);
    return { card, rows: [edges], above: 0, below: 0, tray };
  }
  return undefined;
}

/** Chooses the arrangement that gives the largest cards on a board of this size. */
export function planLayout(rules: Rules, size: Size, hand: Handedness): Layout {
  const upright = isUpright(size);
  const inRows = stacked(rules, size, hand);
  const beside = upright && hand.stockBelow ? undefined : flanked(rules, size, hand);
  const isBetter = beside && (size.height < LOW_BOARD || beside.card >= 0.95 * inRows.card);
  const { card: width, ...places } = isBetter ? beside : inRows;

  const { design, ratio } = styleOf(width, size);
  const card = sizeOf(width, ratio);
  const rows = places.rows.length;
  const room = (size.height - places.above - places.below - MARGIN) / rows - MARGIN;
  const snug = width * (INDEX_HEIGHT[design] + 0.02);
  // Spare height goes to the strips wherever a finger is likely to be what presses them.
  const roomy = upright || design !== 'full' ? Math.min(FINGER, 0.7 * card.height) : 0;
  const { mat, cells } = layMat([...places.tray].filter(([id]) => id[0] === 'c'));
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
