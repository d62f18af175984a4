import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { sourceOf } from '../../dist/lib/board/spots.js';
import { deal, parseMove, variants } from '../../dist/lib/rules/index.js';
import { table } from './support.js';

function referenceGames({ id }) {
  const file = new URL(`../reference/games/${id}.json`, import.meta.url);
  return JSON.parse(readFileSync(file)).games.map((game) => ({
    ...game,
    moves: game.steps.map(([, move]) => move).filter(Boolean),
  }));
}

/** Presses keys until the cursor is on a spot, or anywhere in its pile if it has no index. */
function goTo({ hand, press }, { pile, index }) {
  for (let steps = 0; ; steps++) {
    const { cursor } = hand;
    assert.ok(steps < 100, `The keys do not reach ${pile}.`);
    if (cursor.pile === pile && (index ?? cursor.index) === cursor.index) return;
    if (cursor.pile === pile) press(cursor.index > index ? 'ArrowUp' : 'ArrowDown');
    else if ((cursor.pile[0] === 't') === (pile[0] === 't')) press('ArrowRight');
    else press(pile[0] === 't' ? 'Home' : 'ArrowDown');
  }
}

describe('the keys alone play every reference game', () => {
  for (const rules of Object.values(variants)) {
    it(rules.id, () => {
      for (const { deal: number, moves } of referenceGames(rules)) {
        const player = table(deal({ ...rules, stockDeal: 'any-time' }, number));
        for (const move of moves.map(parseMove)) {
          goTo(player, sourceOf(player.hand.position, move));
          player.press('Space');
          if (!move.to) continue;
          goTo(player, { pile: move.to });
          player.press('Space');
        }
        assert.deepEqual(player.heard.moves, moves);
      }
    });
  }
});
