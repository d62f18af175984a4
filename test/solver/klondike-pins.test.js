// Servers and stored results rely on these answers, in every release. If a test of them fails, undo
// the change that caused it: never the pinned value.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deal, variants } from 'scorpion-solitaire/rules';
import { dailyDeal, rateDeal, solve } from 'scorpion-solitaire/solver';
import { engineFor } from '../../dist/lib/solver/engines.js';
import { run } from '../../dist/lib/solver/tasks.js';
import { winsSimply } from './klondike-simple-player.js';
import { COLUMN_GAMES } from './positions.js';

const pins = JSON.parse(readFileSync(new URL('klondike-pins.json', import.meta.url)));

test('every game of Klondike’s engine is pinned', () => {
  assert.deepEqual([...COLUMN_GAMES, ...Object.keys(pins)].sort(), Object.keys(variants).sort());
});

for (const [id, { thresholds, positions, ease, ratings, daily }] of Object.entries(pins)) {
  const rules = variants[id];
  const engine = engineFor(rules);
  /** The same figure for as many deals, from 1 on. */
  const again = (pinned, figureOf) => pinned.map((_, index) => figureOf(index + 1));

  test(`the searches of ${id} never change`, () => {
    const countOf = (number) => solve(deal(rules, number), { maxPositions: 20_000 }).positions;
    assert.deepEqual(again(positions, countOf), positions);
  });

  test(`the grading of ${id} never changes`, () => {
    assert.deepEqual(engine.dealing(rules).thresholds, thresholds);
    assert.deepEqual(
      again(ease, (number) => run(engine.ease(deal(rules, number)))),
      ease,
    );
    assert.deepEqual(
      again(ratings, (number) => rateDeal(rules, number)),
      ratings,
    );
  });

  test(`the daily deals of ${id} never change`, () => {
    for (const [date, deals] of Object.entries(daily)) {
      const dealOf = (difficulty) => dailyDeal(rules, date, { difficulty });
      assert.deepEqual(['any', 'easy', 'medium', 'hard'].map(dealOf), deals, date);
    }
  });
}

test('a simple player wins most easy deals of klondike, and few hard ones', () => {
  const winsOf = (difficulty) =>
    Array.from({ length: 20 }, (_, day) =>
      dailyDeal(variants.klondike, `2027-05-${day + 1}`, { difficulty }),
    ).filter((number) => winsSimply(deal(variants.klondike, number))).length;
  assert.ok(winsOf('easy') >= 12);
  assert.ok(winsOf('hard') <= 4);
});
