import { deal, formatMove, IllegalMoveError, replay, variants } from 'scorpion-solitaire/rules';
import type { IllegalMoveReason, Rules } from 'scorpion-solitaire/rules';

const rules: Rules = { ...variants.scorpion, completedRuns: 'clear' };
replay('{}').won satisfies boolean;
export const reasonOf = (error: IllegalMoveError): IllegalMoveReason => error.reason;

// @ts-expect-error: there is no such variant.
deal(variants.pyramid, 1);
// @ts-expect-error: a position is not a move.
formatMove(deal(rules, 1));
