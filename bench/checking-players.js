// Players that check the grades. They share no code with the grading player: they play through
// the public rules, and read only face-up cards.
import { formatPosition, isWon, legalMoves, play } from 'scorpion-solitaire/rules';
import { buildsOn, continuesRun } from '../dist/lib/rules/building.js';
import { KING, rankOf } from '../dist/lib/rules/cards.js';
import { applyMove } from '../dist/lib/rules/play.js';
import { moveParts } from '../dist/lib/rules/position.js';
import { usefulMoves } from '../dist/lib/rules/sensible-moves.js';
import { sum } from './solver-measure.js';

/** A player gives up after this many moves for each deck. */
const MAX_MOVES = 300;
/** The tidy player deals, or gives up, after this many moves without a tidier table. */
const PATIENCE = 12;

const isDeal = (move) => !move.to;

/** Makes any move that leads somewhere new, and deals last. Gives the last position. */
export function playAtRandom(position, random) {
  const seen = new Set([formatPosition(position)]);
  while (seen.size < MAX_MOVES * position.rules.decks) {
    const moves = legalMoves(position).map((move) => ({
      move,
      order: isDeal(move) ? 1 : random(),
    }));
    const next = firstUnseen(position, moves, seen);
    if (!next) break;
    position = next.position;
  }
  return position;
}

/** Makes the move, lowest `order` first, that leads to a position not yet `seen`. */
function firstUnseen(before, candidates, seen) {
  for (const candidate of candidates.sort((a, b) => a.order - b.order)) {
    const position = play(before, candidate.move);
    const text = formatPosition(position);
    if (seen.has(text)) continue;
    seen.add(text);
    return { ...candidate, position };
  }
  return undefined;
}

/** How untidy a pile is, from its number of face-down cards and the cards that show. */
function mess(rules, kind, faceDown, showing) {
  if (kind === 'foundation') return -3 * showing.length;
  if (kind === 'cell') return 7 * showing.length;
  let total = 3 * faceDown;
  showing.forEach((card, index) => {
    const parent = showing[index - 1];
    if (index === 0) total += !faceDown && rankOf(card) === KING ? 1 : 6;
    else if (!buildsOn(rules, card, parent)) total += 5;
    else if (!continuesRun(rules, card, parent)) total += 2;
  });
  return total;
}

const showingOn = (pile) => pile.cards.slice(pile.faceDown);
const messOf = (rules, pile) => mess(rules, pile.kind, pile.faceDown, showingOn(pile));

/** What a card move would add to the mess. The card that it turns over is not looked at. */
function messAdded(position, move) {
  const { rules } = position;
  const { from, to } = moveParts(position, move);
  const left = showingOn(from);
  const lifted = left.splice(-move.count);
  const after =
    mess(rules, from.kind, from.faceDown, left) +
    mess(rules, to.kind, to.faceDown, [...showingOn(to), ...lifted]);
  return after - messOf(rules, from) - messOf(rules, to);
}

/**
 * Makes the move that leaves the tidiest table, and never returns to a position. It deals when it
 * has gone a while without a tidier one. Gives the last position.
 */
export function playTidily(position, random) {
  const { rules } = position;
  const seen = new Set([formatPosition(position)]);
  let tidiest = Infinity;
  let idle = 0;
  while (!isWon(position) && idle < 4 * PATIENCE && seen.size < MAX_MOVES * rules.decks) {
    const dealOrder = idle < PATIENCE ? 2 : -Infinity;
    const moves = legalMoves(position).map((move) => ({
      move,
      order: isDeal(move) ? dealOrder : messAdded(position, move) + random(),
    }));
    const next = firstUnseen(position, moves, seen);
    if (!next) break;
    position = next.position;
    const piles = position.piles.filter(({ kind }) => kind !== 'stock');
    const total = sum(piles.map((pile) => messOf(rules, pile)));
    if (total < tidiest || isDeal(next.move)) {
      tidiest = total;
      idle = 0;
    } else {
      idle++;
    }
  }
  return position;
}

/** What a FreeCell player dislikes: cards in play, full cells and columns, and buried low cards. */
function clutter({ rules, piles }) {
  let total = 0;
  for (const { kind, cards } of piles) {
    if (kind === 'foundation' || !cards.length) continue;
    total += 4 + 2 * cards.length;
    let lowest = KING;
    cards.forEach((card, index) => {
      if (rankOf(card) > lowest) total += 2;
      if (index > 0 && !continuesRun(rules, card, cards[index - 1])) total += 2;
      lowest = Math.min(lowest, rankOf(card));
    });
  }
  return total;
}

/**
 * For games with every card in view. It makes the move that leaves the least clutter one move later,
 * and never returns to a position. Gives the last position.
 */
export function playAhead(position, random) {
  const seen = new Set([formatPosition(position)]);
  const onward = (from) => usefulMoves(from).map((move) => applyMove(from, move).position);
  while (seen.size < MAX_MOVES / 2) {
    const moves = usefulMoves(position).map((move) => {
      const next = play(position, move);
      const later = Math.min(clutter(next), ...onward(next).map(clutter));
      return { move, order: later + clutter(next) / 10 + random() };
    });
    const next = firstUnseen(position, moves, seen);
    if (!next) break;
    position = next.position;
  }
  return position;
}
