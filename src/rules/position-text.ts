import { endsInFullRun, foundationTakes } from './building.js';
import {
  formatCard,
  KING,
  makeCard,
  RANK_LETTERS,
  rankOf,
  SUIT_LETTERS,
  SUIT_SIGNS,
  type Card,
} from './cards.js';
import { freshCards } from './deal.js';
import { emptyPiles, topCard, type OpenPile, type Pile, type Position } from './position.js';
import { plain, quote } from './typed-text.js';
import { clearsRuns, type Rules } from './variants.js';

const MAX_POSITION_LENGTH = 10_000;

export const formatPile = ({ cards, faceDown }: Pile): string =>
  cards
    .map((card, index) => (index < faceDown ? `<${formatCard(card)}>` : formatCard(card)))
    .join(' ');

/** One line for each pile that has cards, bottom card first. */
export const formatPosition = (position: Position): string =>
  position.piles
    .filter(({ cards }) => cards.length)
    .map((pile) => `${pile.id}: ${formatPile(pile)}`)
    .join('\n');

function readCard(word: string): Card | undefined {
  const [, rank, suit] = /^([A2-9TJQK])([CDHS♣♦♥♠])$/.exec(word.replace('10', 'T')) ?? [];
  return rank
    ? makeCard(RANK_LETTERS.indexOf(rank) + 1, (SUIT_LETTERS + SUIT_SIGNS).indexOf(suit) % 4)
    : undefined;
}

/** What is wrong with `card` as the next card of the pile, if anything. */
function misplaced(rules: Rules, pile: Pile, card: Card, hidden: boolean): string | undefined {
  const { kind, cards, faceDown } = pile;
  if (hidden && kind !== 't') return 'cannot lie face down here';
  if (hidden && cards.length > faceDown) return 'is face down above a face-up card';
  if (kind === 'c' && cards.length) return 'is a second card in one cell';
  const startsRun = clearsRuns(rules) && !cards.length && rankOf(card) === KING;
  return kind === 'f' && !startsRun && !foundationTakes(rules, pile, card)
    ? 'is out of order on this foundation'
    : undefined;
}

/** What is wrong with the top card of a pile that has been read to its end, if anything. */
function badEnd(rules: Rules, pile: Pile): string | undefined {
  const { kind, cards, faceDown } = pile;
  if (faceDown === cards.length) return 'is face down on top of its column';
  if (kind === 'f' && rules.foundationKind === 'runs' && cards.length < KING) {
    return 'ends a foundation that is not a whole run';
  }
  return kind === 't' && clearsRuns(rules) && endsInFullRun(rules, pile)
    ? 'ends a finished run that should have been cleared'
    : undefined;
}

/**
 * Reads a position, as written or as typed. It must hold exactly the variant's cards, in a state
 * that the rules allow; otherwise a `SyntaxError` names the line and the card.
 */
export function parsePosition(rules: Rules, text: string): Position {
  if (typeof text !== 'string') throw new TypeError('A position is text.');
  if (text.length > MAX_POSITION_LENGTH) throw new RangeError('A position is at most 10 kB.');
  const piles = emptyPiles(rules);
  const unlisted = new Set<OpenPile>(piles);
  const missing = freshCards(rules);

  text.split(/;[ \t]*\r?\n|\r\n|[;\r\n\u2028]/).forEach((typed, index) => {
    const line = plain(typed).replace(/\s+/g, ' ');
    if (!line) return;
    const fail = (problem: string): never => {
      throw new SyntaxError(`Line ${index + 1}: ${problem}.`);
    };
    const [, id, list] =
      /^(\w+) ?:(.*)/.exec(line) ??
      fail(`${quote(line)} does not start with a pile, such as "t1:"`);
    const pile =
      piles.find((pile) => pile.id === id) ?? fail(`${rules.name} has no pile ${quote(id)}`);
    if (!unlisted.delete(pile)) fail(`${id} is listed twice`);

    for (const word of list.toUpperCase().match(/<[^<>]*>|[^ ,]+/g) ?? []) {
      const name = word.replace(/^< ?(.*?) ?>$/, '$1');
      const card = readCard(name) ?? fail(`${quote(word)} is not a card`);
      const hidden = name !== word && pile.kind !== 's';
      const problem = missing.includes(card)
        ? misplaced(rules, pile, card, hidden)
        : `is one more than ${rules.name} has`;
      if (problem) fail(`${formatCard(card)} ${problem}`);
      missing.splice(missing.indexOf(card), 1);
      pile.cards.push(card);
      if (hidden) pile.faceDown++;
    }
    const problem = pile.cards.length && badEnd(rules, pile);
    if (problem) fail(`${formatCard(topCard(pile))} ${problem}`);
  });

  if (missing.length) throw new SyntaxError(`Missing cards: ${missing.map(formatCard).join(' ')}.`);
  return { rules, piles };
}
