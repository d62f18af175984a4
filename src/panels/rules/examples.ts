import { buildsOn, fillsSpace, liftsTogether } from '../../rules/building.js';
import { ACE, KING, range, type Card } from '../../rules/cards.js';
import { buildsOnlyToPark, isAceUp, type Rules } from '../../rules/variants.js';
import type { Settings } from '../../storage/settings.js';
import type { MessageKey } from '../../text/english.js';
import { ruleSentences } from '../../text/how-to-play.js';
import { cardOf, runFromKing, suitsOf } from '../goal.js';

/** A few cards in a column. `null` is face down. */
export interface Example {
  readonly cards: readonly (Card | null)[];
  /** They lie on the outline of an empty pile. */
  readonly onOutline?: boolean;
  /** How many of the last cards are being moved. */
  readonly lifted?: 1 | 2;
  /** What the rules say to that move. */
  readonly allowed?: boolean;
  /** How the board would draw the first card. */
  readonly look?: 'shaded' | 'marked';
}

export interface PicturedRule {
  readonly sentences: readonly MessageKey[];
  readonly examples: readonly Example[];
}

/** The thirteen cards that the goal asks for, from the lowest in their pile. */
export const finishedRun = (rules: Rules): Card[] =>
  isAceUp(rules) ? range(KING).map((index) => cardOf(ACE + index, 'H')) : runFromKing(rules);

function building(rules: Rules): Example[] {
  const [suit, other] = suitsOf(rules);
  const parent = cardOf(8, suit);
  const cards = {
    suit: [cardOf(7, suit), cardOf(7, other)],
    alternate: [cardOf(7, other), cardOf(7, suit)],
    any: [cardOf(7, other), cardOf(6, suit)],
    'suit-or-rank': [cardOf(7, suit), cardOf(8, other)],
  }[rules.builds];
  return cards.map((card) => ({
    cards: [parent, card],
    lifted: 1,
    allowed: buildsOn(rules, card, parent),
  }));
}

function lifting(rules: Rules): Example[] {
  const [suit, other] = suitsOf(rules);
  const [inRun, outOfRun] = rules.builds === 'alternate' ? [other, suit] : [suit, other];
  const groups = {
    any: [[cardOf(7, suit), cardOf(2, other)]],
    run: [
      [cardOf(7, suit), cardOf(6, inRun)],
      [cardOf(7, suit), suit === other ? cardOf(2, suit) : cardOf(6, outOfRun)],
    ],
    'run-or-set': [
      [cardOf(7, suit), cardOf(7, other)],
      [cardOf(7, suit), cardOf(6, other)],
    ],
  }[rules.lifts];
  return groups.map((group) => ({
    cards: [cardOf(8, inRun), ...group],
    lifted: 2,
    allowed: liftsTogether(rules, group),
  }));
}

const filling = (rules: Rules): Example[] =>
  [KING, 7]
    .map((rank) => cardOf(rank, suitsOf(rules)[0]))
    .map((card) => ({
      cards: [card],
      onOutline: true,
      lifted: 1,
      allowed: fillsSpace(rules, card),
    }));

function examplesOf(rules: Rules, sentence: MessageKey): Example[] | undefined {
  const [suit] = suitsOf(rules);
  const card = cardOf(5, suit);
  switch (sentence) {
    case `builds-${rules.builds}`:
      return building(rules);
    case `lifts-${rules.lifts}`:
      return lifting(rules);
    case 'space-needs-king':
    case 'space-waits-for-kings':
    case 'space-any':
      return filling(rules);
    case 'cell-free':
      return [{ cards: [card], onOutline: true, lifted: 1, allowed: true }];
    case 'cell-reserve':
      return [{ cards: [card] }, { cards: [cardOf(9, 'H')] }];
    case 'any-time':
    case 'when-stuck':
    case 'deal-to-all':
    case 'stock-only-refills':
      return [{ cards: [null] }];
    case 'draw-one':
    case 'draw-three':
      return [{ cards: [null] }, { cards: [card] }];
    case 'shadedCards':
      return [{ cards: [card, cardOf(9, suit)], look: 'shaded' }];
    case 'redAndBlack':
      return ['HD', 'SC'].map((suits) => ({ cards: [...suits].map((suit) => cardOf(7, suit)) }));
    case 'returnable-runs':
      return [{ cards: finishedRun(rules).slice(-2), lifted: 1, allowed: true }];
    case 'howToMove':
      return [{ cards: [card], lifted: 1 }];
    case 'markedCards':
      return [{ cards: [card], look: 'marked' }];
    default:
      return undefined;
  }
}

/** The rules after the goal. A sentence with no picture of its own joins the one before it. */
export function picturedRules(rules: Rules, settings: Settings): PicturedRule[] {
  const remarksOn: Partial<Record<MessageKey, MessageKey | false>> = {
    'builds-alternate': settings.deck === 'four-color' && 'redAndBlack',
    [`lifts-${rules.lifts}`]:
      rules.lifts === 'any' ? 'groupFollows' : !buildsOnlyToPark(rules) && 'shadedCards',
    [isAceUp(rules) ? 'howToCollect' : 'howToMove']: settings.markMovable && 'markedCards',
  };
  const sentences = ruleSentences(rules)
    .slice(1)
    .flatMap((sentence) => [sentence, sentence && remarksOn[sentence]])
    .filter((sentence) => !!sentence) as MessageKey[];
  const pictured: { sentences: MessageKey[]; examples: Example[] }[] = [];
  for (const sentence of sentences) {
    const examples = examplesOf(rules, sentence);
    if (examples) pictured.push({ sentences: [sentence], examples });
    else pictured.at(-1)!.sentences.push(sentence);
  }
  return pictured;
}
