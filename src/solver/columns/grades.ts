// FROZEN. A deal's grade is promised for all later releases: test/solver/pins.js.
import type { Position } from '../../rules/position.js';
import type { VariantId } from '../../rules/variants.js';
import { createDice } from '../dice.js';
import type { Dealing, EaseRange } from '../engine.js';
import { Board } from './board.js';
import { playOnce, type PlayResult } from './casual-player.js';
import type { Task } from '../tasks.js';

const PLAYS = 24;
const WIN_POINTS = 100;

export const THRESHOLDS: Partial<Record<VariantId, Dealing['thresholds']>> = {
  scorpion: [900, 1900],
  'scorpion-ii': [1000, 2100],
  wasp: [500, 1500],
  'three-blind-mice': [1500, 2350],
  'scorpion-tail': [950, 1600],
  'scorpion-head': [480, 900],
  'curds-and-whey': [585, 790],
  russian: [850, 2050],
  yukon: [700, 1400],
  spider: [190, 230],
  'wasp-ii': [600, 2200],
  'farmers-wife': [1100, 1750],
  'how-they-run': [850, 2300],
  'double-scorpion': [570, 1020],
  'triple-scorpion': [630, 880],
  'spider-2-suits': [310, 465],
  'spider-1-suit': [750, 1400],
  'scorpion-towers': [205, 510],
  chelicera: [1500, 2350],
  spiderette: [155, 210],
  'simple-simon': [125, 210],
  freecell: [550, 1300],
};

/** A loss earns up to 40 points for how far it got. A win earns 100, less up to 40 for detours. */
function points({ won, placed, detours }: PlayResult, decks: number): number {
  return won ? WIN_POINTS - Math.floor(detours / decks) : Math.floor((40 * placed) / (52 * decks));
}

/** The points that the casual player earns in all its plays of a position. */
export function* measureEase(
  position: Position,
  [least, below]: EaseRange = [-Infinity, Infinity],
): Task<number> {
  const board = new Board(position);
  const start = board.words.slice();
  const dice = createDice();
  let ease = 0;
  for (let left = PLAYS; left && ease < below && ease + left * WIN_POINTS >= least; left--) {
    board.load(start);
    ease += points(yield* playOnce(board, dice), position.rules.decks);
    yield;
  }
  return ease;
}
