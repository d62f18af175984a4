import { deal, formatMove, variants } from 'scorpion-solitaire/rules';
import {
  advise,
  dailyDeal,
  dailyPuzzles,
  rateDeal,
  reviewGame,
  solveAsync,
  verifyWin,
} from 'scorpion-solitaire/solver';

const position = deal(variants.wasp, dailyDeal(variants.wasp, '2027-01-15'));
const solution = await solveAsync(position, { maxMillis: 100, signal: AbortSignal.timeout(50) });
if (solution.verdict === 'winnable') solution.moves.map(formatMove);

advise(position, { visited: [position] })?.reason satisfies string | undefined;
dailyDeal(variants.wasp, '2027-01-15', { difficulty: 'hard' }) satisfies number;
dailyDeal(variants.wasp, '2027-01-15', { difficulty: 'week' }) satisfies number;
const [puzzle] = dailyPuzzles(variants.wasp, '2027-01-15');
puzzle.goal satisfies 'turn-card' | 'empty-column' | 'uncover-card';
puzzle.card satisfies string | undefined;
puzzle.solution.map(formatMove);
rateDeal(variants.wasp, 1) satisfies 'easy' | 'medium' | 'hard' | 'unwinnable' | 'unknown';
reviewGame('{}').lostAt satisfies number | null;
const verdict = verifyWin('{}', { variant: 'wasp', date: '2027-01-15' });
(verdict.valid ? verdict.moveCount : verdict.reason.length) satisfies number;

// @ts-expect-error: only a winnable position has moves.
solution.moves;
