import { KING } from '../../rules/cards.js';
import { RUN, type Board } from './board.js';

/** What each flaw of a position costs. They only order the search, and never decide a verdict. */
export type Weights = readonly [
  faceDown: number,
  /** A card on one that it does not build on. */
  misplaced: number,
  /** A card on one that it builds on, but not in a run. */
  offRun: number,
  /** Any card but a King at the foot of a column. */
  notKing: number,
  /** Extra, for each break in a column that has face-down cards. */
  covering: number,
  /** A card that is not on a foundation. */
  inPlay: number,
  /** Extra, for each of a column's first three breaks: it favours clean columns. */
  firstBreaks: number,
];

/** Where the parts of an appraisal are. It holds the position's, then each pile's in turn. */
export const LOW_HASH = 0;
export const HIGH_HASH = 1;
export const COST = 2;
const TOP = 3;
const PARTS = 4;

/** Added to a face-down card's face, so that it hashes apart from the same card face up. */
const FACE_DOWN = 64;

const LOW_FACTOR = 0x2c1b3c6d;
const HIGH_FACTOR = 0x297a2d39;

function mix(hash: number, factor: number) {
  hash = Math.imul(hash, factor);
  return hash ^ (hash >>> 15);
}

/**
 * Hashes the board's position and estimates how far it is from a win, in one pass. The hash is a
 * sum over the piles, so positions that differ only in the order of interchangeable piles, or of
 * copies of a card, hash alike.
 *
 * `appraise(true)` reads every pile. `appraise(false)` is for a position one move on from that, and
 * reads only the piles whose top card has changed.
 */
export function createAppraiser(
  { columns, firstFoundation, stock, under, tops, hidden, faces, link, rank, dealtTo }: Board,
  [faceDown, misplaced, offRun, notKing, covering, inPlay, firstBreaks]: Weights,
  /** For each slot, an extra cost while the card is not in a run. */
  bias: number[],
) {
  const appraisal = new Int32Array(PARTS * (stock + 2));

  /** What a pile's hash starts from. Interchangeable piles share it. */
  function kindOf(pile: number): number {
    if (pile < dealtTo()) return pile + 5;
    if (pile < columns) return 1;
    if (pile < firstFoundation) return 2;
    return pile < stock ? 3 : 4;
  }

  function appraise(isBase: boolean) {
    let lowSum = 0;
    let highSum = 0;
    let costSum = 0;
    for (let pile = 0, at = PARTS; pile <= stock; pile++, at += PARTS) {
      let low = appraisal[at + LOW_HASH];
      let high = appraisal[at + HIGH_HASH];
      let cost = appraisal[at + COST];
      if (isBase || appraisal[at + TOP] !== tops[pile]) {
        low = mix(kindOf(pile), LOW_FACTOR);
        high = low;
        cost = 0;
        for (let slot = tops[pile], down = 0, breaks = 0; slot; slot = under[slot]) {
          const below = under[slot];
          low = mix(low ^ (faces[slot] + down), LOW_FACTOR);
          high = mix(high ^ (faces[slot] + down), HIGH_FACTOR);
          if (pile >= firstFoundation) continue;
          cost += down ? inPlay + faceDown : inPlay;
          if (below === hidden[pile]) down = FACE_DOWN;
          const held = down ? 0 : link(slot, below);
          if (held === RUN) continue;
          cost += bias[slot];
          if (pile >= columns) cost += misplaced;
          else if (below) {
            cost += held ? offRun : misplaced;
            if (hidden[pile]) cost += covering;
            breaks++;
            if (breaks <= 3) cost += firstBreaks;
          } else if (rank(slot) < KING) cost += notKing;
        }
        // Without these, swapping the last cards read from two piles would too often keep the sum.
        low = mix(mix(low, HIGH_FACTOR), LOW_FACTOR);
        high = mix(mix(high, LOW_FACTOR), HIGH_FACTOR);
        if (isBase) {
          appraisal[at + LOW_HASH] = low;
          appraisal[at + HIGH_HASH] = high;
          appraisal[at + COST] = cost;
          appraisal[at + TOP] = tops[pile];
        }
      }
      lowSum = (lowSum + low) | 0;
      highSum = (highSum + high) | 0;
      costSum += cost;
    }
    appraisal[LOW_HASH] = lowSum;
    appraisal[HIGH_HASH] = highSum;
    appraisal[COST] = costSum;
  }

  return [appraise, appraisal] as const;
}

export type Appraiser = ReturnType<typeof createAppraiser>;
