import { RANK_LETTERS, rankOf } from '../../rules/cards.js';
import { findPile, pilesOf } from '../../rules/position.js';
import { isAceUp } from '../../rules/variants.js';
import { readMoves, readPile } from '../../text/readings.js';
import { aboutMissingParent } from '../../text/refusals.js';
import { remark, type Remark } from '../../text/sentences.js';
import type { Hand } from '../hand.js';
import { cardAt, findFaceUp, parentsOf, sameSpot, topSpot, type Spot } from '../spots.js';
import { lengthways, nextAmong, sideways } from './navigation.js';

type Action = () => unknown;

const doNothing: Action = () => {};

/** The key in lower case. A letter of another script stands for the Latin one in its place. */
export function keyOf({ key = '', code }: KeyboardEvent): string {
  return (/^[^\p{ASCII}]$/u.test(key) && /^Key/.test(code) ? code.slice(3) : key).toLowerCase();
}

/** The rank that a key stands for, or 0. Either digit of "10" is a ten. */
function rankFor(key: string): number {
  if (key.length !== 1) return 0;
  return RANK_LETTERS.indexOf('01'.includes(key) ? 'T' : key.toUpperCase()) + 1;
}

/** The keys that go round the board, play its cards and read them out. */
export class CardKeys {
  readonly #hand: Hand;
  #lastColumn = 't1';
  #lastKey = '';

  constructor(hand: Hand) {
    this.#hand = hand;
  }

  /** What a key does, if it is one of the board's. Most need focus to be `onBoard`. */
  actionFor(event: KeyboardEvent, onBoard: boolean): Action | undefined {
    if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
    const key = keyOf(event);
    // The 0 of a typed "10" must not go on to the next ten.
    const endsTen = this.#lastKey + key === '10';
    this.#lastKey = key;
    const action = this.#anywhere(key) ?? (onBoard ? this.#onBoard(key) : undefined);
    // Holding Enter down would play a card, then play it again.
    const isHeldDown = event.repeat && !key.startsWith('arrow');
    return action && (endsTen || isHeldDown) ? doNothing : action;
  }

  #anywhere(key: string): Action | undefined {
    const hand = this.#hand;
    const { position } = hand;
    switch (key) {
      case 'escape':
        return hand.held && (() => hand.cancel());
      case 'd':
        return hand.canPlay ? () => hand.deal() : undefined;
      case 'f':
        return isAceUp(position.rules) ? () => hand.collect() : undefined;
      case 'c':
        return () => hand.say(readPile(position, findPile(position, hand.cursor.pile)!));
      case 'm':
        return () => hand.say(readMoves(position, hand.usefulMoves));
      default:
        return undefined;
    }
  }

  #onBoard(key: string): Action | undefined {
    const hand = this.#hand;
    const { position, cursor } = hand;
    const columns = pilesOf(position, 'column');
    const goTo = (spot: Spot) => () => (hand.cursor = spot);
    if (findPile(position, cursor.pile)!.kind === 'column') this.#lastColumn = cursor.pile;

    switch (key) {
      case 'arrowleft':
        return goTo(sideways(position, cursor, -1));
      case 'arrowright':
        return goTo(sideways(position, cursor, 1));
      case 'arrowup':
        return goTo(lengthways(position, cursor, -1, this.#lastColumn));
      case 'arrowdown':
        return goTo(lengthways(position, cursor, 1, this.#lastColumn));
      case 'home':
        return goTo(topSpot(columns[0]));
      case 'end':
        return goTo(topSpot(columns.at(-1)!));
      case 'enter':
        return hand.canPlay ? () => this.#enter() : doNothing;
      case ' ':
        return hand.canPlay ? () => this.#space() : doNothing;
      case 'p':
        return () => this.#goToParent();
    }
    const rank = rankFor(key);
    if (!rank) return undefined;
    const ofRank = findFaceUp(position, (card) => rankOf(card) === rank);
    return () => this.#goRound(ofRank, remark('notFound'));
  }

  /** With a card in hand, Enter acts on that card and no other. */
  #enter(): void {
    const hand = this.#hand;
    const { held, cursor } = hand;
    if (held && !sameSpot(held, cursor)) hand.putDown(cursor.pile);
    else hand.play(cursor);
  }

  #space(): void {
    const hand = this.#hand;
    if (hand.held) hand.putDown(hand.cursor.pile);
    else hand.pickUp(hand.cursor);
  }

  /** With a card in hand, each press goes on to the next of that card's parents. */
  #goToParent(): void {
    const { position, held, cursor } = this.#hand;
    const spot = held ?? cursor;
    const pile = findPile(position, spot.pile)!;
    const otherwise =
      cardAt(position, spot) === undefined
        ? readPile(position, pile)
        : aboutMissingParent(position, pile, spot.index);
    this.#goRound(parentsOf(position, spot), otherwise);
  }

  #goRound(spots: Spot[], otherwise: Remark): void {
    const hand = this.#hand;
    const next = nextAmong(hand.position, spots, hand.cursor);
    if (next) hand.cursor = next;
    else hand.say(otherwise);
  }
}
