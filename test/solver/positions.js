import { deal, legalMoves, parsePosition, play, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import {
  clearsRuns,
  columnCount,
  hasDeal,
  hasWaste,
  isAceUp,
  stockSize,
} from '../../dist/lib/rules/variants.js';

/** A seeded source of whole numbers below a bound. */
export function seeded(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/** A seeded stand-in for `Math.random`. */
export function seededRandom(seed) {
  const draw = seeded(seed);
  return () => draw(2 ** 32) / 2 ** 32;
}

/** The ids of the games that the column engine plays. */
export const COLUMN_GAMES = Object.keys(variants).filter((id) => !hasWaste(variants[id]));

/** For an appraiser that is tested and not tuned. */
export const WEIGHTS = {
  faceDown: 1,
  misplaced: 2,
  offRun: 3,
  notKing: 4,
  covering: 5,
  inPlay: 6,
  firstBreaks: 7,
};

/** A variant under each combination of house rules that makes a difference to it. */
export function houseRules(id) {
  const rules = variants[id];
  if (rules.ignoresHouseRules) return [rules];
  const stockDeals = hasDeal(rules) ? ['any-time', 'when-stuck'] : [rules.stockDeal];
  const runs = isAceUp(rules) || rules.decks > 1 ? [rules.completedRuns] : ['stay', 'clear'];
  return stockDeals.flatMap((stockDeal) =>
    runs.map((completedRuns) => ({ ...rules, stockDeal, completedRuns })),
  );
}

export function playAtRandom(position, count, random) {
  for (let moves; count-- && (moves = legalMoves(position)).length;) {
    position = play(position, moves[random(moves.length)]);
  }
  return position;
}

/** A position from a real game: some way along a winning line if there is one, then astray. */
export function playedPosition(rules, random) {
  const start = deal(rules, 1 + random(1e9));
  const { moves } = solve(start, { maxPositions: 5000 });
  if (!moves) return playAtRandom(start, random(80), random);
  const along = moves.slice(0, random(moves.length)).reduce(play, start);
  return playAtRandom(along, random(30), random);
}

/** The variant's cards as King-to-Ace runs. */
function wholeRuns(rules, random) {
  const suits = [...rules.deckSuits.repeat(rules.decks)];
  const runs = suits.map(() => []);
  [...'KQJT98765432A'].forEach((rank, index) => {
    const alternates = rules.builds === 'alternate' && !isAceUp(rules);
    const [black, red] = [random(2) ? 'CS' : 'SC', random(2) ? 'HD' : 'DH'];
    const row = alternates ? [...(index % 2 ? black + red : red + black)] : suits;
    row.forEach((suit, run) => runs[run].push(rank + suit));
  });
  return runs;
}

/**
 * A late position that no game need lead to: the runs cut into a few pieces and strewn about, with
 * face-down cards anywhere, a stock of any size, and foundations that have been opened.
 */
export function contrivedPosition(rules, random) {
  const piles = {};
  const pieces = [];
  const runs = wholeRuns(rules, random);
  const returnable = rules.cardsComeBack;
  const cutRate = 2 + random(7);
  runs.forEach((run, index) => {
    if (isAceUp(rules)) piles[`f${index + 1}`] = run.splice(random(14)).reverse();
    else if (clearsRuns(rules) && random(runs.length) > (returnable ? 2 : 1)) {
      piles[`f${index + 1}`] = run.splice(0, returnable && random(2) ? 1 + random(13) : 13);
    }
    for (const [place, card] of run.entries()) {
      if (!place || !random(cutRate)) pieces.push([]);
      pieces.at(-1).push(card);
    }
  });

  const takeCard = () => pieces[random(pieces.length)]?.pop() ?? [];
  for (let cell = 1; cell <= rules.cellCount; cell++) {
    if (random(4)) piles[`c${cell}`] = [takeCard()].flat();
  }
  if (stockSize(rules) && random(3)) {
    piles.stock = Array.from({ length: random(columnCount(rules) + 3) }, takeCard).flat();
    if (hasWaste(rules)) piles.waste = piles.stock.splice(0, random(piles.stock.length + 1));
  }
  const columns = Array.from({ length: columnCount(rules) }, () => []);
  if (rules.kingsOpenSpaces && random(3)) {
    for (const piece of pieces.filter(([card]) => card?.[0] === 'K')) {
      columns.find((column) => !column.length).push(...piece.splice(0));
    }
  }
  const fillsAll = random(4);
  while (pieces.length) {
    const space = fillsAll && columns.find((column) => !column.length);
    (space || columns[random(columns.length)]).push(...pieces.splice(random(pieces.length), 1)[0]);
  }
  const hideRate = 1 + random(4);
  columns.forEach((cards, index) => {
    const faceDown = random(hideRate) ? 0 : random(cards.length);
    piles[`t${index + 1}`] = cards.map((card, place) => (place < faceDown ? `<${card}>` : card));
  });

  const text = Object.entries(piles).map(([id, cards]) => `${id}: ${cards.join(' ')}`);
  try {
    return parsePosition(rules, text.join('\n'));
  } catch (error) {
    if (!/should have been cleared|would have refilled/.test(error.message)) throw error;
    return contrivedPosition(rules, random);
  }
}
