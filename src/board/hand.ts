import { foundationSuit } from '../rules/building.js';
import { suitOf } from '../rules/cards.js';
import { refuseLift } from '../rules/legality.js';
import {
  DEAL,
  findPile,
  isCardMove,
  isDeal,
  pilesOf,
  type Move,
  type Position,
} from '../rules/position.js';
import { bestMoves, isPointless } from '../rules/sensible-moves.js';
import { isAceUp } from '../rules/variants.js';
import { readPile } from '../text/readings.js';
import { aboutRefusal, aboutStillCard } from '../text/refusals.js';
import { aboutMoves, remark, type Remark } from '../text/sentences.js';
import type { BoardReports, InputSource, Report } from './events.js';
import { cardAt, nearestStop, parentsOf, sameSpot, topSpot, type Spot } from './spots.js';

const sameMove = (a: Move, b: Move) => a.from === b.from && a.to === b.to && a.count === b.count;

/** What the hand needs to know of the board. */
interface Circumstances {
  readonly position: Position | undefined;
  readonly options: { readonly tapSelects: boolean };
  readonly marks: { readonly move?: Move };
}

/**
 * The player's hand: where it rests, and the card that it holds. Pointer, keyboard and assistive
 * technology all play through it, so they all play alike. It changes no position, and only reports.
 */
export class Hand {
  /** There is no input before there is a position. */
  position!: Position;
  /** The card that is selected or being dragged. */
  held: Spot | undefined;
  /** The pile that a dragged card would go to. */
  aim: string | undefined;
  /** What the player is using. */
  source: InputSource = 'pointer';
  readonly #board: Circumstances;
  readonly #report: Report;
  #cursor: Spot = { pile: 't1', index: 0 };
  #moves: readonly Move[] = [];
  #usefulMoves: readonly Move[] = [];
  /** Whether the notice on show asks where the held card should go. */
  #isAsking = false;

  constructor(board: Circumstances, report: Report) {
    this.#board = board;
    this.#report = report;
  }

  /** The board's one tab stop. */
  get cursor(): Spot {
    return nearestStop(this.position, this.#cursor);
  }

  set cursor(spot: Spot) {
    this.#cursor = spot;
  }

  /** Whether cards can be moved, and not only read. */
  get canPlay(): boolean {
    return this.#moves.length > 0;
  }

  get usefulMoves(): readonly Move[] {
    return this.#usefulMoves;
  }

  /** Turns to another position or other moves, with nothing held. */
  turnTo(position: Position, moves: readonly Move[]): void {
    this.position = position;
    this.held = undefined;
    this.#isAsking = false;
    this.#moves = moves;
    this.#usefulMoves = moves.filter((move) => !isPointless(position, move));
  }

  /** Rests on the first pile that has cards, or on the stock if a deal is the only move. */
  goHome(): void {
    const { piles } = this.position;
    const onlyDeals = this.canPlay && this.#moves.every(isDeal);
    const pile = piles.find(({ kind, cards }) => (onlyDeals ? kind === 'stock' : cards.length));
    this.cursor = topSpot(pile ?? piles[0]);
  }

  movesFrom(spot: Spot, moves = this.#moves): Move[] {
    const size = this.#countFrom(spot);
    return moves.filter(
      (move) => isCardMove(move) && move.from === spot.pile && move.count === size,
    );
  }

  canLift(spot: Spot): boolean {
    const { position } = this;
    const pile = findPile(position, spot.pile)!;
    return this.canPlay && !refuseLift(position.rules, pile, this.#countFrom(spot));
  }

  /** The move that putting the held card on a pile makes. Anywhere on the foundations counts. */
  moveTo(pile: string): Move | undefined {
    const moves = this.movesFrom(this.held!);
    return (
      moves.find(({ to }) => to === pile) ??
      moves.find(({ to }) => this.#isFoundation(pile) && this.#isFoundation(to))
    );
  }

  /** A tap or click. It plays the card, unless the player wants to name the place or has a real choice. */
  tap(spot: Spot): void {
    this.cursor = spot;
    if (!this.canPlay) return;
    if (spot.pile === 'stock') this.deal();
    else if (this.held) this.#tapWhileHolding(this.held, spot);
    else if (this.#board.options.tapSelects) this.pickUp(spot);
    else this.#playOrAsk(spot);
  }

  /** Plays the card to its best place, or deals. */
  play(spot: Spot): void {
    if (spot.pile === 'stock') return this.deal();
    const [best] = this.#bestMoves(spot);
    if (best) this.#try(best);
    else this.explain(spot);
  }

  deal(): void {
    this.#try(DEAL);
  }

  /** Asks for the safe cards to go up. Says whether the game has such a thing. */
  collect(): boolean {
    const applies = this.canPlay && isAceUp(this.position.rules);
    if (applies) this.#report('board-collect', { source: this.source });
    return applies;
  }

  pickUp(spot: Spot): void {
    if (spot.pile === 'stock') return this.deal();
    if (!this.movesFrom(spot).length) return this.explain(spot);
    this.#notify(null);
    this.#hold(spot);
  }

  /** Takes a card up in a drag, whether or not it has anywhere to go. */
  lift(spot: Spot): void {
    this.#release();
    this.held = this.cursor = spot;
    this.#report('board-cue', { cue: 'lift' });
  }

  /** Puts the held card on a pile. If that is no move, it says why, and the card stays in hand. */
  putDown(pile: string): void {
    const held = this.held!;
    if (pile === held.pile) return this.cancel();
    const to = this.#meantPile(held, pile);
    this.#try(this.moveTo(pile) ?? { from: held.pile, to, count: this.#countFrom(held) });
  }

  cancel(): void {
    if (this.held) this.say(remark('cancelled'));
    this.#notify(null);
    this.#release();
  }

  /** Says why a card cannot move, and points to the cards that would take it. */
  explain(spot: Spot): void {
    const { position } = this;
    const pile = findPile(position, spot.pile)!;
    this.#release();
    if (!pile.cards.length) return this.say(readPile(position, pile));
    const cards = this.canLift(spot) ? parentsOf(position, spot) : [];
    this.#refuse(aboutStillCard(position, pile, spot.index), cards);
  }

  say(words: Remark): void {
    this.#report('board-speech', { remark: words });
  }

  /** With a card in hand, a tap names its place or takes another card. It never plays another. */
  #tapWhileHolding(held: Spot, spot: Spot): void {
    const { tapSelects } = this.#board.options;
    if (sameSpot(held, spot)) {
      if (tapSelects || this.#bestMoves(spot).length !== 1) this.cancel();
      else this.play(spot);
      return;
    }
    const mayBePlace = spot.pile !== held.pile && this.#countFrom(spot) === 1;
    const takesAnother =
      !this.moveTo(spot.pile) && this.movesFrom(spot).length > 0 && (tapSelects || !mayBePlace);
    if (takesAnother) this.pickUp(spot);
    else this.putDown(spot.pile);
  }

  #playOrAsk(spot: Spot): void {
    const moves = this.#bestMoves(spot);
    // A stray tap must not take a card off its foundation.
    const isUnsure =
      this.#isFoundation(spot.pile) && moves[0] && moves[0] !== this.#board.marks.move;
    if (moves.length < 2 && !isUnsure) return this.play(spot);
    this.#notify({ remark: aboutMoves('choose', this.position, moves) });
    this.#hold(spot);
    this.#isAsking = true;
  }

  /** A suggested card goes where the suggestion said. */
  #bestMoves(spot: Spot): Move[] {
    const { move } = this.#board.marks;
    const suggested = move && this.#offers(move) ? this.movesFrom(spot, [move]) : [];
    if (suggested.length) return suggested;
    return bestMoves(this.position, this.movesFrom(spot, this.usefulMoves));
  }

  /** A card put on any Ace-up foundation is meant for the one of its suit. */
  #meantPile(held: Spot, pile: string): string {
    if (!this.#isFoundation(pile) || !isAceUp(this.position.rules)) return pile;
    const suit = suitOf(cardAt(this.position, held)!);
    return pilesOf(this.position, 'foundation').find((other) => foundationSuit(other) === suit)!.id;
  }

  #offers(move: Move): boolean {
    return this.#moves.some((offered) => sameMove(offered, move));
  }

  #isFoundation(pile: string | null): boolean {
    return findPile(this.position, pile)?.kind === 'foundation';
  }

  #countFrom({ pile, index }: Spot): number {
    return findPile(this.position, pile)!.cards.length - index;
  }

  #hold(spot: Spot): void {
    this.lift(spot);
    this.say(aboutMoves('held', this.position, this.movesFrom(spot)));
  }

  #try(move: Move): void {
    const { position, held } = this;
    if (!this.#offers(move)) {
      const cards = held && !this.movesFrom(held).length ? parentsOf(position, held) : [];
      this.#refuse(aboutRefusal(position, move), cards);
      return;
    }
    const cursor = held ?? this.#cursor;
    // This comes first, since a listener that declines the move may show a notice of its own.
    this.#release();
    if (isCardMove(move))
      this.cursor = { pile: move.to, index: findPile(position, move.to)!.cards.length };
    this.#report('board-move', { move, position, source: this.source });
    const isDeclined = this.#board.position === position;
    if (isDeclined) this.cursor = cursor;
  }

  /** Lets go of the held card, and takes away the question that came with it. */
  #release(): void {
    this.held = undefined;
    if (this.#isAsking) this.#notify(null);
  }

  #notify(notice: BoardReports['board-notice']): void {
    this.#isAsking = false;
    this.#report('board-notice', notice);
  }

  #refuse(words: Remark, cards: Spot[]): void {
    this.#notify({ remark: words, cards });
    this.#report('board-cue', { cue: 'refuse' });
  }
}
