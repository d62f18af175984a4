import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  deal,
  formatMove,
  formatPosition,
  isWon,
  legalMoves,
  parseMove,
  play,
  variants,
} from 'scorpion-solitaire/rules';

test('there are twenty-four variants', () => assert.equal(Object.keys(variants).length, 24));

for (const [id, variant] of Object.entries(variants)) {
  const file = new URL(`../reference/games/${id}.json`, import.meta.url);
  const { deals, games } = JSON.parse(readFileSync(file, 'utf8'));
  const rules = { ...variant, stockDeal: 'any-time' };

  test(`${id} deals the cards that PySolFC deals`, () => {
    for (const [number, text] of Object.entries(deals)) {
      assert.equal(formatPosition(deal(rules, Number(number))), text);
    }
  });

  test(`${id} allows the moves that PySolFC allows, at every step`, () => {
    for (const game of games) {
      let position = deal(rules, game.deal);
      assert.equal(formatPosition(position), game.start);
      for (const [legal, played] of game.steps) {
        const moves = legalMoves(position)
          .map(formatMove)
          .filter((move) => id !== 'scorpion-tail' || !move.startsWith('f'));
        assert.equal(moves.sort().join(' '), legal, formatPosition(position));
        position = play(position, parseMove(played));
      }
      assert.equal(formatPosition(position), game.end);
      assert.equal(isWon(position), game.won);
    }
  });
}
