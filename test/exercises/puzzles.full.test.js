import { test } from 'node:test';
import { variants } from 'scorpion-solitaire/rules';
import { dailyPuzzles } from 'scorpion-solitaire/solver';
import { checkPuzzles } from './plain-puzzle.js';

const games = [
  ...Object.entries(variants),
  ['scorpion whose runs clear', { ...variants.scorpion, completedRuns: 'clear' }],
  ['scorpion-tail whose runs stay', { ...variants['scorpion-tail'], completedRuns: 'stay' }],
];

for (const [name, rules] of games) {
  test(`a day's puzzles of ${name} rise in par, and no shorter way solves one`, () => {
    checkPuzzles(rules, dailyPuzzles(rules, '2027-01-16'));
  });
}
