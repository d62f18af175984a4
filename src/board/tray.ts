// Where the piles other than columns lie: in a row, or standing beside the columns.
import type { CardDesign } from '../art/face.js';
import { range } from '../rules/cards.js';
import {
  columnCount,
  dealsOnce,
  foundationCount,
  hasWaste,
  stockSize,
  type Rules,
} from '../rules/variants.js';
import type { Box, Size } from './geometry.js';

export const MARGIN = 6;
/** The least space between piles, in card widths. */
export const GAP = 0.06;
/** How far each layer of the stock is set off from the last, in card widths. */
export const STOCK_STEP = 0.1;
/** The same for the cards that show on the waste: enough for a rank. */
export const WASTE_STEP: Record<CardDesign, number> = { full: 0.34, small: 0.53, narrow: 0.53 };

/** A pile, and the extra length of its fanned cards, in card widths. */
interface Place {
  readonly id: string;
  readonly overhang: number;
}

/** The piles that lie by the playing hand, outermost first, and the foundations. */
export type Groups = readonly [near: Place[], far: Place[]];

export const sizeOf = (width: number, ratio: number): Size => ({
  width,
  height: Math.round(width * ratio),
});

/** How many layers a stock of `count` cards lies in: one for each deal or refill that is left. */
export const stockLayers = (rules: Rules, count: number): number =>
  Math.ceil(count / layerSize(rules, count));

/** A stock that one deal takes whole shows each of its cards, and one that goes round is one stack. */
export function layerSize(rules: Rules, count: number): number {
  if (hasWaste(rules)) return stockSize(rules);
  return rules.refill || (dealsOnce(rules) && count < columnCount(rules) ? 1 : columnCount(rules));
}

export function groupsOf(rules: Rules, design: CardDesign): Groups {
  const numbered = (letter: string, count: number) =>
    range(count).map((index) => ({ id: letter + (index + 1), overhang: 0 }));
  const layers = stockLayers(rules, stockSize(rules));
  const near = numbered('c', rules.cellCount);
  if (layers) near.push({ id: 'stock', overhang: (layers - 1) * STOCK_STEP });
  if (hasWaste(rules)) near.push({ id: 'waste', overhang: (rules.draw - 1) * WASTE_STEP[design] });
  return [near, numbered('f', foundationCount(rules))];
}

export interface Row {
  readonly left: number;
  readonly right: number;
  /** Between two piles, and added between the groups, in card widths. */
  readonly gap: number;
  readonly parting: number;
  readonly nearOnLeft: boolean;
}

/** Lays the groups at the two ends of a row. Their piles shrink sooner than overlap. */
export function rowTray([near, far]: Groups, card: Size, row: Row): [id: string, Box][] {
  const { left, right, gap, nearOnLeft } = row;
  const lengthOf = (places: Place[]) =>
    places.reduce((length, { overhang }) => length + 1 + overhang + gap, -gap);
  const units = lengthOf([...near, ...far]) + (near.length && far.length ? row.parting : 0);
  // Rounding errors must not shrink piles that fit exactly.
  const width = Math.min(card.width, Math.floor((right - left) / units + 0.01));
  const lay = (places: Place[], onLeft: boolean) =>
    places.map(({ id }, index): [string, Box] => {
      const before = lengthOf(places.slice(0, index)) + gap;
      const x = (onLeft ? left : right - lengthOf(places) * width) + before * width;
      return [id, { x, y: 0, ...sizeOf(width, card.height / card.width) }];
    });
  // Cells are numbered from the left, and a stock lies outside its waste.
  const isMirrored = !nearOnLeft && near[0]?.id === 'stock';
  return [...lay(isMirrored ? near.toReversed() : near, nearOnLeft), ...lay(far, !nearOnLeft)];
}

/** A group that stands beside the columns, in two lanes if that makes its piles much larger. */
export function standGroup(places: Place[], card: Size, height: number) {
  const ratio = card.height / card.width;
  const widthIn = (lanes: number) => {
    const each = (height - MARGIN) / Math.ceil(places.length / lanes) - MARGIN;
    return Math.floor(Math.min(card.width * (lanes > 1 ? 0.7 : 1), each / ratio));
  };
  const lanes = widthIn(2) > 1.25 * widthIn(1) ? 2 : 1;
  const width = Math.max(12, widthIn(lanes));
  const pile = sizeOf(width, ratio);
  const length = Math.ceil(places.length / lanes) * (pile.height + MARGIN);
  const overhang = Math.max(...places.map((place) => place.overhang));
  return {
    /** With the space that parts it from the columns. */
    breadth: places.length ? lanes * (width + MARGIN) + overhang * width + MARGIN : 0,
    place: (left: number, atBottom: boolean) =>
      places.map(({ id }, index): [string, Box] => {
        const x = left + (index % lanes) * (width + MARGIN);
        const top = atBottom ? height - length : MARGIN;
        return [id, { ...pile, x, y: top + Math.floor(index / lanes) * (pile.height + MARGIN) }];
      }),
  };
}
