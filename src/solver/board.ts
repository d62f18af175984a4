import { buildsOn, continuesRun, foundationSuit } from '../rules/building.js';
import { KING, range, rankOf, type Card } from '../rules/cards.js';
import { DEAL, type Move, type Position } from '../rules/position.js';
import { clearsRuns, columnCount, isAceUp, type Rules } from '../rules/variants.js';

/** One physical card, numbered from 1 so that copies differ. 0 is "no card". */
export type Slot = number;

/** A move as `slot << 10 | from << 5 | to`, with piles by their index. 0 is the deal. */
export type Step = number;

/** How a card relates to one beneath it: not at all (0), as a legal build, or as part of a run. */
export const BUILD = 1;
export const RUN = 2;

const linkTables: Partial<Record<Rules['builds'], Uint8Array>> = {};

/** Indexed by `card << 6 | parent`. */
const linkTable = (rules: Rules) =>
  (linkTables[rules.builds] ??= Uint8Array.from(
    range(4096),
    (pair) => +buildsOn(rules, pair >> 6, pair & 63) + +continuesRun(rules, pair >> 6, pair & 63),
  ));

/** The face of slot 0. Nothing builds on it. */
const NO_CARD = 63;

export type Board = ReturnType<typeof createBoard>;

/**
 * A mutable position for searching. Piles are linked lists, so a move of any size is three writes,
 * and the whole state is a few dozen words that are saved and restored by copying.
 */
export function createBoard({ rules, piles }: Position) {
  const columns = columnCount(rules);
  const firstFoundation = columns + rules.cellCount;
  /** The stock's index. A game without one has an empty pile there. */
  const stock = piles.filter(({ kind }) => kind !== 's').length;
  const slots = 52 * rules.decks + 1;
  const aceUp = isAceUp(rules);
  const clears = clearsRuns(rules);
  const returnable = rules.foundationKind === 'returnable-runs';
  const liftsAny = rules.lifts === 'any';
  const liftsSets = rules.lifts === 'run-or-set';
  const anyFillsSpace = rules.spaceTakes === 'any';
  const freeCells = rules.cellKind === 'free';
  const links = linkTable(rules);

  const words = new Int32Array((slots + stock + columns + 4) >> 2);
  const under = new Uint8Array(words.buffer);
  const tops = under.subarray(slots);
  /** Each column's highest face-down card. */
  const hidden = tops.subarray(stock + 1);
  const faces: Card[] = [NO_CARD];
  piles.forEach(({ cards, faceDown }, pile) => {
    (pile < stock ? cards : [...cards].reverse()).forEach((card, index) => {
      under[faces.length] = tops[pile];
      tops[pile] = faces.push(card) - 1;
      if (index < faceDown) hidden[pile] = tops[pile];
    });
  });

  const link = (slot: Slot, parent: Slot) => links[(faces[slot] << 6) | faces[parent]];
  const rank = (slot: Slot) => rankOf(faces[slot]);

  function shift(slot: Slot, from: number, to: number) {
    const top = tops[from];
    const uncovered = (tops[from] = under[slot]);
    if (from < columns && uncovered === hidden[from]) hidden[from] = under[uncovered];
    under[slot] = tops[to];
    tops[to] = top;
  }

  /** The lowest card of the face-up run on top of a column. */
  function runBase(column: number): Slot {
    let slot = tops[column];
    while (under[slot] !== hidden[column] && link(slot, under[slot]) === RUN) slot = under[slot];
    return slot;
  }

  const endsInFullRun = (column: number) =>
    rank(tops[column]) === 1 && rank(runBase(column)) === KING;

  function clear(column: number) {
    while (clears && column < columns && endsInFullRun(column)) {
      shift(runBase(column), column, tops.indexOf(0, firstFoundation));
    }
  }

  /** Makes a legal move. */
  function apply(step: Step) {
    if (step) {
      shift(step >> 10, (step >> 5) & 31, step & 31);
      clear((step >> 5) & 31);
      clear(step & 31);
    } else {
      for (let column = 0; column < columns && tops[stock]; column++) {
        shift(tops[stock], stock, column);
        clear(column);
      }
    }
  }

  function isWon() {
    for (let pile = 0; pile < firstFoundation; pile++) {
      const finished = stock === firstFoundation && pile < columns && endsInFullRun(pile);
      if (tops[pile] && (!finished || under[runBase(pile)])) return false;
    }
    return !tops[stock];
  }

  const foundationTakes = (pile: number, slot: Slot) =>
    aceUp
      ? tops[pile]
        ? faces[slot] === faces[tops[pile]] + 4
        : faces[slot] === foundationSuit(piles[pile])
      : link(slot, tops[pile]) === RUN;

  /** The legal moves. */
  function steps(): Step[] {
    const found: Step[] = [];
    let mayDeal = tops[stock] > 0;
    for (let from = 0; from < (returnable ? stock : firstFoundation); from++) {
      const inColumn = from < columns;
      let inRun = true;
      let inSet = liftsSets;
      if (rules.spaceBlocksDeal && inColumn && !tops[from]) mayDeal = false;
      for (let slot = tops[from]; slot; slot = under[slot]) {
        const below = under[slot];
        const lastFaceUp = !inColumn || below === hidden[from];
        const reach = slot === tops[from] && from < firstFoundation ? stock : columns;
        for (let to = 0; to < reach; to++) {
          const top = tops[to];
          if (
            to !== from &&
            (to < columns
              ? top
                ? link(slot, top)
                : anyFillsSpace || rank(slot) === KING
              : to < firstFoundation
                ? freeCells && !top
                : inColumn && foundationTakes(to, slot))
          ) {
            found.push((slot << 10) | (from << 5) | to);
            const idle =
              from >= firstFoundation ||
              (inColumn && (below ? !lastFaceUp && link(slot, below) : to < columns && !top));
            if (!idle && rules.stockDeal === 'when-stuck') mayDeal = false;
          }
        }
        inRun &&= link(slot, below) === RUN;
        inSet &&= rank(slot) === rank(below);
        if (lastFaceUp || !(liftsAny || inRun || inSet)) break;
      }
    }
    if (mayDeal) found.push(0);
    return found;
  }

  /** A step that is about to be made, as the rules know it. */
  function toMove(step: Step): Move {
    if (!step) return DEAL;
    const from = (step >> 5) & 31;
    let count = 1;
    for (let slot = tops[from]; slot !== step >> 10; slot = under[slot]) count++;
    return { from: piles[from].id, to: piles[step & 31].id, count };
  }

  return {
    rules,
    columns,
    firstFoundation,
    stock,
    words,
    under,
    tops,
    hidden,
    faces,
    link,
    rank,
    runBase,
    apply,
    isWon,
    steps,
    toMove,
  };
}
