import { isWon } from '../rules/legality.js';
import { formatMove } from '../rules/move-text.js';
import type { Outcome } from '../rules/play.js';
import { formatPosition } from '../rules/position-text.js';
import type { Position } from '../rules/position.js';
import { headway } from '../rules/progress.js';
import {
  RECORD_VERSION,
  type GameRecord,
  type Opening,
  type ReadRecord,
  type Tally,
} from '../rules/record.js';
import { scoreAfter } from '../rules/score.js';
import { variants, type Rules } from '../rules/variants.js';
import type { DealDescription } from '../storage/results.js';

type Counters = Readonly<Omit<Tally, 'seconds'>>;

const NO_COUNTS: Counters = {
  undos: 0,
  hints: 0,
  totalMoves: 0,
  assisted: false,
  autoplayed: false,
  counted: false,
  wonBefore: false,
};

/** One game: how it began, a list of moves, and a cursor in that list. It is immutable. */
export class Game {
  readonly id: string;
  readonly opening: Opening;
  readonly description: DealDescription;
  readonly outcomes: readonly Outcome[];
  /** The moves as text, so that saving a long game does not format them all again. */
  readonly moveTexts: readonly string[];
  /** The cursor: the moves before it have been played, and the rest can be redone. */
  readonly moveCount: number;
  readonly tally: Counters;

  private constructor(fields: GameFields) {
    this.id = fields.id;
    this.opening = fields.opening;
    this.description = fields.description;
    this.outcomes = fields.outcomes;
    this.moveTexts = fields.moveTexts;
    this.moveCount = fields.moveCount;
    this.tally = fields.tally;
  }

  static begin(id: string, opening: Opening): Game {
    const { deal, date, difficulty, position } = opening;
    const { id: variant, stockDeal, completedRuns } = position.rules;
    const startPosition = deal ? null : formatPosition(position);
    const description = {
      variant,
      deal,
      startPosition,
      stockDeal,
      completedRuns,
      date,
      difficulty,
    };
    const tally = { ...NO_COUNTS, wonBefore: isWon(position) };
    return new Game({ id, opening, description, outcomes: [], moveTexts: [], moveCount: 0, tally });
  }

  static fromRecord(id: string, { opening, outcomes, moveCount, tally }: ReadRecord): Game {
    const moveTexts = outcomes.map(({ move }) => formatMove(move));
    const game = new Game({ ...Game.begin(id, opening), outcomes, moveTexts, moveCount });
    const { undos, hints, totalMoves, assisted, autoplayed, counted } = tally;
    const wonBefore = tally.wonBefore || game.won;
    return game.withTally({ undos, hints, totalMoves, assisted, autoplayed, counted, wonBefore });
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

  /** From 0 at the deal to 100 at the win. */
  get headway(): number {
    return headway(this.opening.position, this.position);
  }

  /** It is `null` in a game that has no customary score. */
  get score(): number | null {
    return scoreAfter(this.opening.position, this.outcomes.slice(0, this.moveCount));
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

  /** With a move at the cursor, in place of any moves to redo. */
  withMove(outcome: Outcome): Game {
    const { moveCount } = this;
    const outcomes = this.outcomes.slice(0, moveCount).concat(outcome);
    const moveTexts = this.moveTexts.slice(0, moveCount).concat(formatMove(outcome.move));
    return new Game({ ...this, outcomes, moveTexts, moveCount: moveCount + 1 });
  }

  withCursor(moveCount: number): Game {
    return moveCount === this.moveCount ? this : new Game({ ...this, moveCount });
  }

  withTally(counters: Partial<Counters>): Game {
    return new Game({ ...this, tally: { ...this.tally, ...counters } });
  }

  toRecord(seconds: number): GameRecord {
    const { variant, deal, startPosition, date, difficulty, stockDeal, completedRuns } =
      this.description;
    const { hints, totalMoves, ...tally } = this.tally;
    return {
      version: RECORD_VERSION,
      variant,
      ...(deal ? { deal } : { startPosition: startPosition! }),
      ...(date && { date }),
      ...(difficulty && { difficulty }),
      ...(stockDeal !== variants[variant].stockDeal && { stockDeal }),
      ...(completedRuns !== variants[variant].completedRuns && { completedRuns }),
      moves: this.moveTexts.slice(0, this.moveCount).join(' '),
      redo: this.moveTexts.slice(this.moveCount).join(' '),
      seconds,
      ...tally,
      ...(hints > 0 && { hints }),
      ...(totalMoves > this.outcomes.length && { totalMoves }),
    };
  }
}

type GameFields = Pick<
  Game,
  'id' | 'opening' | 'description' | 'outcomes' | 'moveTexts' | 'moveCount' | 'tally'
>;
