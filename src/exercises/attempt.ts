import { formatMove } from '../rules/move-text.js';
import { isCardMove, type Move, type Position } from '../rules/position.js';
import type { Exercise } from './exercise.js';
import { movesInView, movesToGoal, playInView, type ExerciseOutcome } from './moves.js';

export const MAX_STARS = 3;
/** A solution with at most this many moves over par loses only one star. */
export const SPARE_MOVES = 2;

/** Which moves the player may make. */
type Mode =
  /** A puzzle: any move of the cards in view. */
  | { readonly kind: 'free' }
  /** A lesson: the moves that keep to par. After a wrong try it points at one. */
  | { readonly kind: 'guided'; readonly points: boolean }
  /** A puzzle's answer: its next move alone, which it points at. */
  | { readonly kind: 'answer'; readonly solution: readonly Move[] };

/** One try at a lesson's step or a puzzle. Immutable. */
export class Attempt {
  /** The moves that the player may make now. */
  readonly moves: readonly Move[];

  private constructor(
    readonly exercise: Exercise,
    private readonly mode: Mode,
    readonly outcomes: readonly ExerciseOutcome[] = [],
  ) {
    this.moves = this.solved ? [] : this.#findMoves();
  }

  static atPuzzle(puzzle: Exercise): Attempt {
    return new Attempt(puzzle, { kind: 'free' });
  }

  static atLessonStep(step: Exercise): Attempt {
    return new Attempt(step, { kind: 'guided', points: false });
  }

  static atAnswer(puzzle: Exercise & { readonly solution: readonly Move[] }): Attempt {
    return new Attempt(puzzle, { kind: 'answer', solution: puzzle.solution });
  }

  get position(): Position {
    return (this.outcomes.at(-1) ?? this.exercise).position;
  }

  get moveCount(): number {
    return this.outcomes.length;
  }

  get solved(): boolean {
    return this.outcomes.at(-1)?.solved ?? false;
  }

  get stuck(): boolean {
    return !this.solved && !this.moves.length;
  }

  get showsAnswer(): boolean {
    return this.mode.kind === 'answer';
  }

  /** The move to point out, if any. */
  get pointer(): Move | undefined {
    const { mode } = this;
    const points = mode.kind === 'answer' || (mode.kind === 'guided' && mode.points);
    return points ? this.moves[0] : undefined;
  }

  /** From 1 to 3 once the player has solved it, and otherwise 0. The answer earns none. */
  get stars(): number {
    if (!this.solved || this.showsAnswer) return 0;
    const overPar = this.moveCount - this.exercise.par;
    if (overPar > SPARE_MOVES) return 1;
    return overPar > 0 ? 2 : MAX_STARS;
  }

  /** Makes one of `moves`. Any other move is a wrong try. */
  play(move: Move): Attempt {
    if (!this.moves.some((other) => formatMove(other) === formatMove(move))) return this.miss();
    return this.#after([...this.outcomes, playInView(this.exercise, this.position, move)]);
  }

  /** Notes a wrong try, after which a lesson points at a right one. */
  miss(): Attempt {
    if (this.mode.kind !== 'guided') return this;
    return new Attempt(this.exercise, { kind: 'guided', points: true }, this.outcomes);
  }

  undo(): Attempt {
    return this.#after(this.outcomes.slice(0, -1));
  }

  /** Starts again, and puts the answer away. */
  retry(): Attempt {
    return this.showsAnswer ? Attempt.atPuzzle(this.exercise) : this.#after([]);
  }

  #after(outcomes: readonly ExerciseOutcome[]): Attempt {
    const mode = this.mode.kind === 'guided' ? { ...this.mode, points: false } : this.mode;
    return new Attempt(this.exercise, mode, outcomes);
  }

  #findMoves(): Move[] {
    const { exercise, mode, position, moveCount } = this;
    switch (mode.kind) {
      case 'free':
        return movesInView(position).filter(isCardMove);
      case 'guided':
        return movesToGoal(exercise, position, exercise.par - moveCount);
      case 'answer':
        return [mode.solution[moveCount]];
    }
  }
}
