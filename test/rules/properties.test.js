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
      choices: fc.array(fc.nat(), { maxLength: 80, size: 'max' }),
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
        [fc.toStringMethod]: () => JSON.stringify(record),
      };
    });

/** Every move that can be written between the piles that any variant has, and some that none has. */
function* conceivableMoves(position) {
  const numbered = (kind, count) => Array.from({ length: count }, (_, index) => kind + (index + 1));
  const piles = [...numbered('t', 14), ...numbered('c', 5), ...numbered('f', 13)];
  const lines = formatPosition(position).split('\n');
  yield 'deal';
  for (const from of piles) {
    const size = lines.find((line) => line.startsWith(`${from}:`))?.split(' ').length ?? 1;
    for (let count = 1; count <= size; count++) {
      for (const to of piles) yield `${from}${count > 1 ? `:${count}` : ''}>${to}`;
    }
  }
}

function accepts(position, text) {
  try {
    return !!play(position, parseMove(text));
  } catch (error) {
    if (error instanceof IllegalMoveError) return false;
    throw error;
  }
}

for (const variant of Object.keys(variants)) {
  const property = (title, numRuns, check) =>
    test(title, () => fc.assert(fc.property(games(variant), check), { seed: 617, numRuns }));

  describe(variant, () => {
    property('no card is lost or doubled', 15, ({ positions }) => {
      for (const position of positions) assert.deepEqual(cardsIn(position), cardsIn(positions[0]));
    });

    property('play leaves each earlier position as it was', 15, ({ positions, texts }) => {
      assert.deepEqual(positions.map(formatPosition), texts);
    });

    property(
      'positions and moves survive being written and read',
      15,
      ({ rules, texts, moves }) => {
        moves.forEach((move, index) => {
          const read = parsePosition(rules, texts[index]);
          assert.equal(formatPosition(read), texts[index]);
          assert.equal(formatPosition(play(read, parseMove(formatMove(move)))), texts[index + 1]);
        });
      },
    );

    property(
      'a record gives back each position, whatever is left to redo',
      8,
      ({ record, texts, positions, moves }) => {
        const words = moves.map(formatMove);
        texts.forEach((text, moveCount) => {
          const cut = {
            ...record,
            moves: words.slice(0, moveCount).join(' '),
            redo: words.slice(moveCount).join(' '),
          };
          const result = replay(JSON.stringify(cut));
          assert.deepEqual(
            [formatPosition(result.position), result.moveCount, result.won],
            [text, moveCount, isWon(positions[moveCount])],
          );
        });
      },
    );

    property('play accepts exactly the legal moves', 5, ({ positions }) => {
      const position = positions.at(-1);
      const accepted = [...conceivableMoves(position)].filter((text) => accepts(position, text));
      assert.deepEqual(accepted.sort(), legalMoves(position).map(formatMove).sort());
    });
  });
}
