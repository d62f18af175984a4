// Turns the plays that a search found into the moves that a person would make.
import { KING } from '../../rules/cards.js';
import { routineFinish } from '../../rules/finish.js';
import { cardMoves } from '../../rules/legality.js';
import { applyMove } from '../../rules/play.js';
import {
  DEAL,
  isSpace,
  moveParts,
  topCard,
  type Move,
  type Position,
} from '../../rules/position.js';
import { cardsInReach } from '../../rules/stock.js';
import type { Task } from '../tasks.js';
import { bitOf, type Bit } from './card-bits.js';
import { Layout } from './layout.js';
import { comesBack, has, HEADS, heightFor, playedBit, UP, type Play, type State } from './state.js';

/** Shorter lines, in which a card that comes back at `index` stays up, or never goes up. */
function withoutReturn(line: readonly Play[], index: number): Play[][] {
  const back = line[index];
  const [before, after] = [line.slice(0, index), line.slice(index + 1)];
  const [up, upAgain] = [before.lastIndexOf(UP + back), after.indexOf(UP + back)];
  const staysUp = [...before, ...after.filter((_, at) => at !== upAgain)];
  if (up < 0) return [staysUp];
  return [staysUp, [...before.toSpliced(up, 1), ...after], [...before.with(up, back), ...after]];
}

/** A winning line without the cards that come back from a foundation for nothing. */
function* withoutReturns(layout: Layout, line: readonly Play[]): Task<readonly Play[]> {
  const wins = (plays: Play[]) => {
    const end = layout.afterAll(layout.start, plays);
    return end && layout.isWon(end);
  };
  for (let index = 0, state = layout.start; index < line.length; index++) {
    if (comesBack(state, line[index])) {
      yield;
      const shorter = withoutReturn(line, index).find(wins);
      if (shorter) return yield* withoutReturns(layout, shorter);
    }
    state = layout.after(state, line[index]);
  }
  return line;
}

/** A position that plays are being made in, with the moves that they have taken. */
class Playing {
  readonly moves: Move[] = [];
  state: State;

  constructor(
    public position: Position,
    readonly layout: Layout,
    public plays: readonly Play[],
  ) {
    this.state = layout.start;
  }

  /**
   * Makes whichever play takes the fewest deals, and leaves the rest legal. A safe card goes up on
   * the way even if the plays have no need of it. Gives the play.
   */
  makeNext(): Play {
    const { layout, state, plays } = this;
    const inReach = cardsInReach(this.position).map(bitOf);
    const legal = layout.legalPlays(state);
    const othersThan = (play: Play) =>
      plays.filter((other) => playedBit(other) !== playedBit(play));
    const safe = legal
      .filter((play) => layout.isSafePlay(state, play))
      .map((play) => ({ play, rest: othersThan(play) }));
    // A card's own plays keep their order, and it comes back no sooner than it is needed.
    const due = plays.flatMap((play, index) => {
      const isFirst = plays.findIndex((other) => playedBit(other) === playedBit(play)) === index;
      const isDue = legal.includes(play) && isFirst && !(index && comesBack(state, play));
      return isDue ? { play, rest: plays.toSpliced(index, 1) } : [];
    });
    const wait = ({ play }: { play: Play }) => Math.max(0, inReach.indexOf(playedBit(play)));
    const { play, rest } = [...safe, ...due]
      .sort((a, b) => wait(a) - wait(b))
      .find(({ play, rest }) => layout.afterAll(layout.after(state, play), rest))!;
    this.plays = rest;
    this.#move(playedBit(play), play < UP ? 'column' : 'foundation');
    this.state = layout.after(state, play);
    return play;
  }

  /** Moves a card, after dealing until it comes up or shifting the run on it to its twin. */
  #move(bit: Bit, kind: 'column' | 'foundation'): void {
    const { position } = this;
    const [move] = cardMoves(position)
      .filter((move) => {
        const { card, to } = moveParts(position, move);
        return bitOf(card) === bit && to.kind === kind;
      })
      .sort((a, b) => this.#staysFor(b) - this.#staysFor(a));
    if (move) return this.#make(move);
    const pile = position.piles.find(({ cards }) => cards.some((card) => bitOf(card) === bit))!;
    const bits = pile.cards.map(bitOf);
    if (pile.kind === 'column') this.#move(bits[bits.indexOf(bit) + 1], 'column');
    else this.#make(DEAL);
    this.#move(bit, kind);
  }

  /** How long the card that a move covers looks set to stay in its column. */
  #staysFor(move: Move): number {
    const { to } = moveParts(this.position, move);
    if (isSpace(to)) return 0;
    const parent = bitOf(topCard(to));
    const index = this.plays.indexOf(UP + parent);
    return index < 0 ? this.plays.length + KING - heightFor(this.state, parent) : index;
  }

  #make(move: Move): void {
    this.moves.push(move);
    this.position = applyMove(this.position, move).position;
  }
}

/** The positions that these plays lead to, one by one. */
export function* positionsAlong(
  position: Position,
  layout: Layout,
  plays: readonly Play[],
): Generator<Position> {
  for (const playing = new Playing(position, layout, plays); playing.plays.length;) {
    playing.makeNext();
    yield playing.position;
  }
}

/** The moves that win, from plays that lead to a state that `isWon`. */
export function* winningMoves(position: Position, plays: readonly Play[]): Task<Move[]> {
  const layout = new Layout(position);
  const playing = new Playing(position, layout, yield* withoutReturns(layout, plays));
  for (;;) {
    const finish = routineFinish(playing.position);
    if (finish) return [...playing.moves, ...finish];
    playing.makeNext();
    yield;
  }
}

/** The moves of a plan, as far as the first head that it moves. */
export function planMoves(position: Position, layout: Layout, plays: readonly Play[]): Move[] {
  const playing = new Playing(position, layout, plays);
  while (playing.plays.length) {
    const { state } = playing;
    if (has(state, HEADS, playedBit(playing.makeNext()))) break;
  }
  return playing.moves;
}
