import { deal, formatMove, variants } from 'scorpion-solitaire/rules';
import { dailyDeal, solveAsync } from 'scorpion-solitaire/solver';

const position = deal(variants.wasp, dailyDeal(variants.wasp, '2027-01-15'));
const solution = await solveAsync(position, { maxMillis: 100, signal: AbortSignal.timeout(50) });
if (solution.verdict === 'winnable') solution.moves.map(formatMove);

// @ts-expect-error: only a winnable position has moves.
solution.moves;
