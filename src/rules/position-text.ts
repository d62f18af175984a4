import { endsInFullRun, foundationTakes } from './building.js';
import { formatCard, KING, rankOf, type Card } from './cards.js';
import { freshCards } from './deal.js';
import {
  emptyPiles,
  isSpace,
  stockOf,
  topCard,
  type OpenPile,
  type Pile,
  type Position,
} from './position.js';
import { readCard, suitsMeant } from './typed-cards.js';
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

/** What was typed for one pile. */
interface Entry {
  readonly line: number;
  readonly text: string;
  /** Absent if the text does not start with a name and a colon. */
  readonly id: string | undefined;
  readonly words: readonly string[];
}

const LINE_BREAK = /;[ \t]*\r?\n|\r\n|[;\r\n\u2028]/;

// A form's field or a chat turns line breaks into spaces, or drops them.
const BEFORE_PILE = /(?=(?:[tcf]\d\d?|waste|stock) ?:)/;

function readEntry(text: string, line: number): Entry {
  const [, id, list = ''] = /^(\w+) ?:(.*)/.exec(text) ?? [];
  return { line, text, id, words: list.toUpperCase().match(/<[^<>]*>|[^ ,]+/g) ?? [] };
}

const readEntries = (text: string): Entry[] =>
  text.split(LINE_BREAK).flatMap((line, index) =>
    plain(line)
      .replace(/\s+/g, ' ')
      .split(BEFORE_PILE)
      .filter(Boolean)
      .map((part) => readEntry(part, index + 1)),
  );

const withoutBrackets = (word: string) => word.replace(/^< ?(.*?) ?>$/, '$1');

/** What is wrong with `card` as the next card of the pile, if anything. */
function misplaced(rules: Rules, pile: Pile, card: Card, hidden: boolean): string | undefined {
  const { kind, cards, faceDown } = pile;
  if (hidden && kind !== 'column') return 'cannot lie face down here';
  if (hidden && cards.length > faceDown) return 'is face down above a face-up card';
  if (kind === 'cell' && cards.length) return 'is a second card in one cell';
  const startsRun = clearsRuns(rules) && !cards.length && rankOf(card) === KING;
  if (kind === 'foundation' && !startsRun && !foundationTakes(rules, pile, card)) {
    return 'is out of order on this foundation';
  }
  return undefined;
}

/** What is wrong with the top card of a pile that has been read to its end, if anything. */
function badEnd(rules: Rules, pile: Pile): string | undefined {
  const { kind, cards, faceDown } = pile;
  if (faceDown === cards.length) return 'is face down on top of its column';
  if (kind === 'foundation' && clearsRuns(rules) && !rules.cardsComeBack && cards.length < KING) {
    return 'ends a foundation that is not a whole run';
  }
  if (kind === 'column' && clearsRuns(rules) && endsInFullRun(rules, pile)) {
    return 'ends a finished run that should have been cleared';
  }
  return undefined;
}

function fail({ line }: Entry, problem: string): never {
  throw new SyntaxError(`Line ${line}: ${problem}.`);
}

/** Lays an entry's cards on its pile, taking them from the cards that are `unused`. */
function fillPile(rules: Rules, pile: OpenPile, entry: Entry, unused: Card[]): void {
  for (const word of entry.words) {
    const name = withoutBrackets(word);
    const card = readCard(name) ?? fail(entry, `${quote(word)} is not a card`);
    const hidden = name !== word && pile.kind !== 'stock';
    const problem = unused.includes(card)
      ? misplaced(rules, pile, card, hidden)
      : `is one more than ${rules.name} has`;
    if (problem) fail(entry, `${formatCard(card)} ${problem}`);
    unused.splice(unused.indexOf(card), 1);
    pile.cards.push(card);
    if (hidden) pile.faceDown++;
  }
  const problem = pile.cards.length ? badEnd(rules, pile) : undefined;
  if (problem) fail(entry, `${formatCard(topCard(pile))} ${problem}`);
}

function checkRefilled(position: Position): void {
  const space = position.piles.find(isSpace);
  if (space && position.rules.refill && stockOf(position).length) {
    throw new SyntaxError(`${space.id} is empty, but the stock would have refilled it.`);
  }
}

/**
 * Reads a position, as written or as typed. It must hold exactly the variant's cards, in a state
 * that the rules allow; otherwise a `SyntaxError` names the line and the card.
 */
export function parsePosition(rules: Rules, text: string): Position {
  if (typeof text !== 'string') throw new TypeError(`A position is text, not ${quote(text)}.`);
  if (text.length > MAX_POSITION_LENGTH) throw new RangeError('A position is at most 10 kB.');
  const entries = readEntries(text);
  const typedCards = entries.flatMap(({ words }) =>
    words.flatMap((word) => readCard(withoutBrackets(word)) ?? []),
  );
  // The cards keep the suits that were typed until the end, so that errors name them as typed.
  const { toTyped, toOwn } = suitsMeant(rules, typedCards);
  const unused = freshCards(rules).map(toTyped);
  const piles = emptyPiles(rules);
  const unlisted = new Set(piles);

  for (const entry of entries) {
    const id =
      entry.id ?? fail(entry, `${quote(entry.text)} does not start with a pile, such as "t1:"`);
    const pile =
      piles.find((pile) => pile.id === id) ?? fail(entry, `${rules.name} has no pile ${quote(id)}`);
    if (!unlisted.delete(pile)) fail(entry, `${id} is listed twice`);
    fillPile(rules, pile, entry, unused);
  }

  if (unused.length) throw new SyntaxError(`Missing cards: ${unused.map(formatCard).join(' ')}.`);
  checkRefilled({ rules, piles });
  return { rules, piles: piles.map((pile) => ({ ...pile, cards: pile.cards.map(toOwn) })) };
}
