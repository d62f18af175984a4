import { clearsRuns, columnCount, isAceUp, stockSize, type Rules } from '../rules/variants.js';
import type { MessageKey } from './english.js';

const present = (keys: (MessageKey | false)[]) => keys.filter((key) => key !== false);

/** The sentences that state these rules. */
export function ruleSentences(rules: Rules): MessageKey[] {
  const { builds, lifts } = rules;
  return present([
    isAceUp(rules) ? 'goalAceUp' : clearsRuns(rules) ? 'goalClear' : 'goalStay',
    builds === 'alternate' ? 'buildAlternate' : builds === 'any' ? 'buildAny' : 'buildSuit',
    builds === 'suit-or-rank' && 'buildRank',
    lifts === 'any' ? 'liftAny' : lifts === 'run' ? 'liftRun' : 'liftSet',
    rules.spaceTakes === 'king' ? 'spaceNeedsKing' : 'spaceTakesAny',
    rules.cellCount > 0 && (rules.cellKind === 'free' ? 'cellRule' : 'reserveRule'),
    clearsRuns(rules) && rules.foundationKind === 'returnable-runs' && 'returnRule',
    stockSize(rules) > 0 && (rules.stockDeal === 'any-time' ? 'stockAnyTime' : 'stockWhenStuck'),
    rules.spaceBlocksDeal && 'spaceOpen',
    'howToMove',
  ]);
}

/** The advice that is true under these rules. */
export const tipSentences = (rules: Rules): MessageKey[] =>
  present([
    rules.rounds.some(([, pattern]) => pattern.includes('d')) && 'tipFaceDown',
    stockSize(rules) > 0 && stockSize(rules) < columnCount(rules) && 'tipSpace',
    !isAceUp(rules) && rules.builds !== 'suit-or-rank' && 'tipAce',
    !isAceUp(rules) && !clearsRuns(rules) && 'tipRun',
  ]);
