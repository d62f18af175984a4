import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatPosition, parsePosition, variants } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { range } from '../../dist/lib/rules/cards.js';
import { plainSearch, wins } from './plain-search.js';
import { seeded } from './positions.js';

const rounds = Number(process.env.SOLVER_ROUNDS ?? 1);

test('the eight lost deals of the first million are proven lost', () => {
  for (const number of [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]) {
    assert.equal(solve(deal(variants.freecell, number)).verdict, 'unwinnable', `deal ${number}`);
  }
});

/** The highest cards of each suit, shuffled into so few columns and cells that every move counts. */
function crampedPosition(random) {
  const columns = range(3 + random(2)).map(() => []);
  const rounds = [[1, 'u'.repeat(columns.length)]];
  const rules = { ...variants.freecell, cellCount: random(2), rounds };
  const foundations = [...'CSHD'].map((suit, index) => {
    const cards = [...'A23456789TJQK'].map((rank) => rank + suit);
    for (const card of cards.splice(7 + random(3))) {
      const column = columns[random(columns.length)];
      column.splice(random(column.length + 1), 0, card);
    }
    return `f${index + 1}: ${cards.join(' ')}`;
  });
  const piles = columns.map((cards, index) => `t${index + 1}: ${cards.join(' ')}`);
  return parsePosition(rules, [...piles, ...foundations].join('\n'));
}

test('sending safe cards up loses no win that plain search finds', (context) => {
  const random = seeded(1);
  const confirmed = { winnable: 0, unwinnable: 0 };
  for (let count = 0; count < 600 * rounds; count++) {
    const position = crampedPosition(random);
    const { verdict, moves } = solve(position);
    if (moves) assert.ok(wins(position, moves), formatPosition(position));
    else assert.equal(plainSearch(position, 1e5), 'unwinnable', formatPosition(position));
    confirmed[verdict]++;
  }
  context.diagnostic(JSON.stringify(confirmed));
  assert.ok(confirmed.winnable > 50 && confirmed.unwinnable > 50);
});
