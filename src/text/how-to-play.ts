import {
  clearsRuns,
  columnCount,
  foundationCount,
  hasDeal,
  hasWaste,
  isAceUp,
  stockSize,
  type Rules,
} from '../rules/variants.js';
import type { MessageKey } from './english.js';

/** Keys of sentences, with a false value in the place of each that does not apply. */
export type Sentences = (MessageKey | false)[];

/** When the stock is dealt, and where its cards go. */
function stockSentences(rules: Rules): Sentences {
  if (hasWaste(rules)) return [rules.draw > 1 ? 'draw-three' : 'draw-one', 'turn-back'];
  if (!hasDeal(rules)) return [rules.refill > 0 && 'stock-only-refills'];
  const reachesEveryColumn = stockSize(rules) >= columnCount(rules);
  return [
    reachesEveryColumn ? 'deal-to-all' : rules.stockDeal,
    reachesEveryColumn && stockSize(rules) % columnCount(rules) > 0 && 'deal-last-short',
    reachesEveryColumn && rules.stockDeal === 'when-stuck' && 'deal-when-stuck',
    rules.spaceBlocksDeal && 'space-open',
  ];
}

function spaceSentence(rules: Rules): MessageKey {
  if (rules.kingsOpenSpaces) return 'space-waits-for-kings';
  return rules.spaceTakes === 'king' ? 'space-needs-king' : 'space-any';
}

/** The sentences that state these rules. */
export const ruleSentences = (rules: Rules): Sentences => [
  isAceUp(rules) ? 'goal-ace-up' : clearsRuns(rules) ? 'goal-clear' : 'goal-stay',
  `builds-${rules.builds}`,
  `lifts-${rules.lifts}`,
  rules.runsNeedRoom && 'roomForRuns',
  spaceSentence(rules),
  rules.cellCount > 0 && `cell-${rules.cellKind}`,
  foundationCount(rules) > 0 && rules.cardsComeBack && 'returnable-runs',
  ...stockSentences(rules),
  'howToMove',
  isAceUp(rules) && 'howToCollect',
];

/** How the game is scored, if it is. */
export const scoreSentences = (rules: Rules): Sentences => [
  !!rules.scoring && `score-${rules.scoring}`,
  hasWaste(rules) && (rules.draw > 1 ? 'score-draw-three' : 'score-draw-one'),
];

/** The advice that is true under these rules. */
export const tipSentences = (rules: Rules): Sentences => [
  rules.rounds.some(([, pattern]) => pattern.includes('d')) && 'tipFaceDown',
  hasDeal(rules) && stockSize(rules) < columnCount(rules) && 'tipSpace',
  hasWaste(rules) && 'tipKingReady',
  rules.runsNeedRoom && 'tipLowCards',
  rules.refill > 0 && 'tipRefill',
  rules.kingsOpenSpaces && 'tipKings',
  rules.cellCount > 0 && rules.cellKind === 'free' && 'tipCells',
  !isAceUp(rules) && rules.builds !== 'suit-or-rank' && 'tipAce',
  !isAceUp(rules) && !clearsRuns(rules) && 'tipRun',
];
