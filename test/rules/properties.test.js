import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import {
  deal,
  formatMove,
  formatPosition,
  IllegalMoveError,
  isWon,
  legalMoves,
  parseMove,
  parsePosition,
  play,
  replay,
  variants,
} from 'scorpion-solitaire/rules';
import { within } from '../../dist/lib/rules/record.js';

const cardsIn = (position) =>
  formatPosition(position)
    .match(/\b[A2-9TJQK][CDHS]\b/g)
    .sort();

/** A game of random legal moves, under random house rules. */
const games = (variant) =>
  fc
    .record({
      number: fc.integer({ min: 1, max: 2 ** 31 - 1 }),
      stockDeal: fc.constantFrom('any-time', 'when-stuck'),
      completedRuns: fc.constantFrom('stay', 'clear'),
      choices: fc.array(fc.nat(), { minLength: 20, maxLength: 80, size: 'max' }),
    })
    .map(({ number, choices, ...houseRules }) => {
      const rules = { ...variants[variant], ...houseRules };
      const positions = [deal(rules, number)];
      const texts = [formatPosition(positions[0])];
      const moves = [];
      for (const choice of choices) {
        const legal = legalMoves(positions.at(-1));
        if (!legal.length) break;
        moves.push(legal[choice % legal.length]);
        positions.push(play(positions.at(-1), moves.at(-1)));
        texts.push(formatPosition(positions.at(-1)));
      }
      const record = {
        version: 1,
        variant,
        deal: number,
        ...houseRules,
        moves: moves.map(formatMove).join(' '),
      };
      return {
        rules,
        positions,
        texts,
        moves,
        record,
      };
    });

/** Every move that can be written between the position's piles, and some piles that it lacks. */
function* conceivableMoves({ piles }) {
  const ids = piles.filter(({ kind }) => kind !== 'stock').map(({ id }) => id);
  yield 'deal';
  for (const from of [...ids, 't14', 'c5', 'f13']) {
    const size = piles.find(({ id }) => id === from)?.cards.length ?? 0;
    for (let count = 1; count <= size + 1; count++) {
      for (const to of [...ids, 't14', 'c5', 'f13']) {
        yield `${from}${count > 1 ? `:${count}` : ''}>${to}`;
      }
    }
  }
}

// Nearly all of those moves are refused, and their stack traces would take most of the time.
Error.stackTraceLimit = 0;

function accepts(position, text) {
  try {
    return !!play(position, parseMove(text));
  } catch (error) {
    if (error instanceof IllegalMoveError) return false;
    throw error;
  }
}

const PROPERTIES = {
  'no card is lost or doubled'({ positions }) {
    assert.deepEqual(cardsIn(positions.at(-1)), cardsIn(positions[0]));
  },

  'play leaves each earlier position as it was'({ positions, texts }) {
    assert.deepEqual(positions.map(formatPosition), texts);
  },

  'positions and moves survive being written and read'({ rules, texts, moves }) {
    for (let index = moves.length - 1; index >= 0; index -= 8) {
      const read = parsePosition(rules, texts[index]);
      assert.equal(formatPosition(read), texts[index]);
      const move = parseMove(formatMove(moves[index]));
      assert.equal(formatPosition(play(read, move)), texts[index + 1]);
    }
  },

  'a record gives back its position, whatever is left to redo'({
    record,
    texts,
    positions,
    moves,
  }) {
    const words = moves.map(formatMove);
    for (const moveCount of [0, words.length >> 1, words.length]) {
      const cut = {
        ...record,
        moves: words.slice(0, moveCount).join(' '),
        redo: words.slice(moveCount).join(' '),
      };
      const result = replay(JSON.stringify(cut));
      assert.deepEqual(
        [formatPosition(result.position), result.moveCount, result.won],
        [texts[moveCount], moveCount, isWon(positions[moveCount])],
      );
    }
  },

  'play accepts exactly the legal moves'({ positions }) {
    const position = positions.at(-1);
    const accepted = [...conceivableMoves(position)].filter((text) => accepts(position, text));
    assert.deepEqual(accepted.sort(), legalMoves(position).map(formatMove).sort());
  },
};

for (const variant of Object.keys(variants)) {
  describe(variant, () => {
    const samples = fc.sample(games(variant), { seed: 617, numRuns: 4 });
    for (const [title, check] of Object.entries(PROPERTIES)) {
      test(title, () => {
        for (const game of samples) within(JSON.stringify(game.record), () => check(game));
      });
    }
  });
}
