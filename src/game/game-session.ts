import { refuse } from '../rules/legality.js';
import { MAX_MOVES } from '../rules/move-text.js';
import { applyMove } from '../rules/play.js';
import type { Move } from '../rules/position.js';
import { isStuck } from '../rules/stuck.js';
import type { Change, GameStatus, MoveSource } from './changes.js';
import type { Clock } from './clock.js';
import type { Game } from './game.js';

export interface SessionListener {
  /** The game or the pause has changed. Help and a pause come with no changes to tell. */
  changed(changes: Change[]): void;
  clockStopped(): void;
  /** Whether help was taken on this deal in another game. */
  wasHelped(): boolean;
}

const statusOf = (game: Game): GameStatus =>
  game.won ? 'won' : isStuck(game.position) ? 'stuck' : 'playing';

/** Plays one game, and runs its clock. It knows nothing of saving. */
export class GameSession {
  game: Game;
  status: GameStatus;
  paused: boolean;
  readonly clock: Clock;
  readonly #listener: SessionListener;
  #watched = false;
  #isFinishing = false;

  constructor(game: Game, clock: Clock, paused: boolean, listener: SessionListener) {
    this.game = game;
    this.status = statusOf(game);
    this.paused = paused;
    this.clock = clock;
    this.#listener = listener;
  }

  play(move: Move, source: MoveSource): boolean {
    const { game } = this;
    if (game.moveCount >= MAX_MOVES || refuse(game.position, move)) return false;
    const outcome = applyMove(game.position, move);
    this.#advance(game.withMove(outcome), { type: 'move', outcome, source });
    return true;
  }

  redo(): boolean {
    const { game } = this;
    if (!game.canRedo) return false;
    const outcome = game.outcomes[game.moveCount];
    this.#advance(game.withCursor(game.moveCount + 1), { type: 'redo', outcome });
    return true;
  }

  undo(isCounted = true): boolean {
    const { moveCount, outcomes } = this.game;
    if (!moveCount) return false;
    const change = { type: 'undo', outcome: outcomes[moveCount - 1] } as const;
    this.#takeBack(moveCount - 1, Number(isCounted), change);
    return true;
  }

  /** Undoes every move after the first `moveCount`. */
  rewindTo(moveCount: number): void {
    const undone = this.game.outcomes.slice(moveCount, this.game.moveCount).reverse();
    if (undone.length) this.#takeBack(moveCount, undone.length, { type: 'rewind', undone });
  }

  restart(): void {
    this.status = 'playing';
    this.#moveTo(this.game.withCursor(0), { type: 'start', reason: 'restart' });
  }

  /** Notes that the solver helped. It stays with the game for good. */
  noteHelp(kind: 'advice' | 'hint' | 'solution'): void {
    const { assisted, hints, autoplayed } = this.game.tally;
    if (kind === 'advice' && assisted) return;
    this.game = this.game.withTally({
      assisted: true,
      hints: kind === 'hint' ? hints + 1 : hints,
      autoplayed: autoplayed || kind === 'solution',
    });
    this.#listener.changed([]);
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.#runClock();
    this.#listener.changed([]);
  }

  /** The clock runs only while the player can see the cards. */
  setWatched(watched: boolean): void {
    const wasRunning = this.clock.running;
    this.#watched = watched;
    this.#runClock();
    if (wasRunning && !this.clock.running) this.#listener.clockStopped();
  }

  /** The time that Finish takes to show its moves is not the player's. */
  setFinishing(isFinishing: boolean): void {
    this.#isFinishing = isFinishing;
    this.#runClock();
  }

  #takeBack(moveCount: number, counted: number, change: Change): void {
    const { game } = this;
    const undos = game.tally.undos + counted;
    this.#moveTo(game.withCursor(moveCount).withTally({ undos }), change);
  }

  #advance(next: Game, change: Change): void {
    const { totalMoves, wonBefore, assisted } = next.tally;
    const game = next.withTally({ counted: true, totalMoves: totalMoves + 1 });
    if (!game.won || wonBefore) return this.#moveTo(game, change);
    const won = game.withTally({
      wonBefore: true,
      assisted: assisted || this.#listener.wasHelped(),
    });
    this.#moveTo(won, change, { type: 'win' });
  }

  #moveTo(game: Game, ...changes: Change[]): void {
    const status = statusOf(game);
    if (status !== 'playing' && status !== this.status) {
      changes.push({ type: 'ending', status, opened: false });
    }
    this.game = game;
    this.status = status;
    this.paused = false;
    this.#runClock();
    this.#listener.changed(changes);
  }

  /** It stops for good at the first win, so that the time of a win never changes. */
  #runClock(): void {
    const { started, tally } = this.game;
    this.clock.run(
      this.#watched && !this.paused && !this.#isFinishing && started && !tally.wonBefore,
    );
  }
}
