import { isWon } from '../rules/legality.js';
import { formatMove } from '../rules/move-text.js';
import type { Outcome } from '../rules/play.js';
import { formatPosition } from '../rules/position-text.js';
import type { Position } from '../rules/position.js';
import {
  readRecord,
  RECORD_VERSION,
  type GameRecord,
  type Opening,
  type Tally,
} from '../rules/record.js';
import { variants, type Rules } from '../rules/variants.js';
import { Clock } from './clock.js';

/** One game: how it began, a list of moves, and a cursor in that list. */
export class Game {
  readonly outcomes: Outcome[] = [];
  readonly clock = new Clock();
  /** The cursor: the moves before it have been played, and the rest can be redone. */
  moveCount = 0;
  tally: Omit<Tally, 'seconds'> = {
    undos: 0,
    assisted: false,
    autoplayed: false,
    counted: false,
    wonBefore: false,
  };

  // The moves are also kept as text, so that saving a long game does not format them all again.
  #text = '';
  #textEnds = [0];

  constructor(readonly opening: Opening) {
    this.tally.wonBefore = this.won;
  }

  /** Throws for a bad record. */
  static fromRecord(record: unknown): Game {
    const { opening, outcomes, moveCount, tally } = readRecord(record);
    const { seconds, ...counters } = tally;
    const game = new Game(opening);
    for (const outcome of outcomes) game.append(outcome);
    game.moveCount = moveCount;
    game.clock.catchUp(seconds);
    game.tally = { ...counters, wonBefore: tally.wonBefore || game.won };
    return game;
  }

  get rules(): Rules {
    return this.opening.position.rules;
  }

  get position(): Position {
    return this.positionAt(this.moveCount);
  }

  get won(): boolean {
    return isWon(this.position);
  }

  /** Whether a move has ever been made, even if it was undone. */
  get started(): boolean {
    return this.outcomes.length > 0;
  }

  get canRedo(): boolean {
    return this.moveCount < this.outcomes.length;
  }

  positionAt(moveCount: number): Position {
    return (this.outcomes[moveCount - 1] ?? this.opening).position;
  }

  /** Adds a move at the cursor, in place of any moves to redo. */
  append(outcome: Outcome): void {
    const kept = this.moveCount++;
    this.outcomes.splice(kept, Infinity, outcome);
    this.#text = `${this.#text.slice(0, this.#textEnds[kept])} ${formatMove(outcome.move)}`;
    this.#textEnds.splice(kept + 1, Infinity, this.#text.length);
  }

  toRecord(): GameRecord {
    const { deal, date, position } = this.opening;
    const { id, stockDeal, completedRuns } = this.rules;
    const cursor = this.#textEnds[this.moveCount];
    return {
      version: RECORD_VERSION,
      variant: id,
      ...(deal ? { deal } : { startPosition: formatPosition(position) }),
      ...(date && { date }),
      ...(stockDeal !== variants[id].stockDeal && { stockDeal }),
      ...(completedRuns !== variants[id].completedRuns && { completedRuns }),
      moves: this.#text.slice(1, Math.max(1, cursor)),
      redo: this.#text.slice(cursor + 1),
      seconds: this.clock.seconds,
      ...this.tally,
    };
  }
}
