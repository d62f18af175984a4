import { range } from '../rules/cards.js';
import type { Move, Position } from '../rules/position.js';
import type { Solution } from '../solver/engine.js';
import { WinPlanner } from '../solver/win-planner.js';
import type { Settings } from '../storage/settings.js';
import { movesCards } from './changes.js';
import type { GameCore } from './game-core.js';
import type { GameSession } from './game-session.js';
import type { Game } from './game.js';

/** After this long, the fair move is offered while the search goes on. */
const PATIENCE_MILLIS = 300;
/** How far back a hint looks, so as not to go round in a circle. */
const MAX_VISITED = 500;

export interface Hint {
  readonly position: Position;
  readonly move: Move | undefined;
  /** The moves that are planned, from this one on. */
  readonly line?: readonly Move[];
  /** The game's positions up to this one, which tell what the player has seen. */
  readonly visited?: readonly Position[];
  /** What the solver made of the position. A fair hint does not ask it. */
  readonly solution?: Solution;
  /** It is the fair move, which stands in while a winning one is being sought. */
  readonly meanwhile?: boolean;
}

interface HintOptions {
  /** Whether the page binds the player to fair hints. */
  readonly isBound: () => boolean;
  readonly changed: () => void;
  readonly makePlanner?: () => WinPlanner;
}

type Think<Answer> = (
  planner: WinPlanner,
  game: Game,
  signal: AbortSignal,
) => Answer | Promise<Answer>;

const positionsOf = (game: Game): Position[] =>
  range(game.moveCount + 1).map((moveCount) => game.positionAt(moveCount));

/** Asks the solver about the game on the table. A question lapses when the cards move. */
export class HintService {
  /** The move that was last suggested for the position on the table. */
  suggested: Move | undefined;
  readonly #isBound: () => boolean;
  readonly #core: GameCore;
  readonly #changed: () => void;
  readonly #makePlanner: () => WinPlanner;
  /** That of the game on the table, once it has been asked something. */
  #planner: WinPlanner | undefined;
  /** What the review found for the position on the table. */
  #better: Move | undefined;
  #solution: Solution | undefined;
  #questions = new AbortController();
  #unseen = new AbortController();
  #watch: AbortController | undefined;
  #waiting = 0;
  #hintCounted = false;

  constructor(core: GameCore, options: HintOptions) {
    const { isBound, changed, makePlanner = () => new WinPlanner() } = options;
    this.#makePlanner = makePlanner;
    this.#core = core;
    this.#isBound = isBound;
    this.#changed = changed;
    core.changes.subscribe((change) => {
      if (change.type === 'start' && change.reason !== 'restart') this.#planner = undefined;
      if (!movesCards(change) && core.session) return;
      this.#solution = this.suggested = this.#better = undefined;
      this.#hintCounted = false;
      this.cancel();
    });
  }

  /** What is known of the position on the table. */
  get verdict(): Solution['verdict'] | undefined {
    return this.#solution?.verdict;
  }

  /** Whether somebody is waiting for an answer. */
  get isThinking(): boolean {
    return this.#waiting > 0;
  }

  /** Whether help that sees the face-down cards is kept from the player for now. */
  get withheld(): boolean {
    return this.#isBound() && this.#core.status === 'playing';
  }

  /** Drops the questions that the player is waiting on. */
  stop(): void {
    this.#questions.abort();
    this.#questions = new AbortController();
  }

  cancel(): void {
    this.stop();
    this.#unseen.abort();
    this.#unseen = new AbortController();
    this.watch(false);
  }

  /** Makes a move that is known to keep the win the hint for this position, in either mode. */
  prefer(move: Move): void {
    this.#better = this.suggested = move;
  }

  /** Keeps `verdict` up to date for the still-winnable sign, or stops doing so. */
  watch(wanted: boolean): void {
    const { session } = this.#core;
    if (!wanted) {
      this.#watch?.abort();
      this.#watch = undefined;
    } else if (!this.#watch && session && !session.game.won) {
      this.#watch = new AbortController();
      const sign = (solution: Solution) => {
        this.#solution = solution;
        session.noteHelp('advice');
      };
      void this.#answer(session, this.#watch.signal, this.#solve, sign);
    }
  }

  /** Gives the verdict to `use`, and resolves to what that returns. */
  solve<Result>(use: (solution: Solution, session: GameSession) => Result) {
    return this.#ask(this.#solve, (solution, session) => {
      this.#solution = solution;
      return use(solution, session);
    });
  }

  /** The verdict for the page's own code. The player neither waits for it, nor can stop it. */
  async solveUnseen(): Promise<Solution | undefined> {
    const { session } = this.#core;
    const keep = (solution: Solution) => (this.#solution = solution);
    return session && this.#answer(session, this.#unseen.signal, this.#solve, keep);
  }

  /** Gives a hint to `show`, and resolves to its move. With no verdict, that is the fair one. */
  hint(mode: Settings['hintMode'], show: (hint: Hint) => void): Promise<Move | undefined> {
    const give = (hint: Hint) => {
      // A hint gives up sooner than the other questions do.
      if (hint.solution && hint.solution.verdict !== 'unknown') this.#solution = hint.solution;
      this.suggested = hint.move;
      show(hint);
      this.#countHint();
      return hint.move;
    };
    const think = async (planner: WinPlanner, game: Game, signal: AbortSignal): Promise<Hint> => {
      const { position } = game;
      if (this.#better) return { position, move: this.#better };
      const visited = positionsOf(game).slice(-MAX_VISITED);
      const fairHint = async (): Promise<Hint> => {
        const line = await planner.fairLine(position, visited, signal);
        return { position, visited, line, move: line?.[0] };
      };
      if (mode === 'fair') return fairHint();

      let isThinking = true;
      const offerFairMove = async () => {
        const fair = await fairHint().catch(() => undefined);
        if (fair?.move && isThinking && !signal.aborted) give({ ...fair, meanwhile: true });
      };
      const patience = setTimeout(offerFairMove, PATIENCE_MILLIS);
      try {
        const best = await planner.bestMove(position, visited, signal);
        const isGuess = best.solution.verdict === 'unknown';
        return { position, visited, ...best, ...(isGuess && (await fairHint())) };
      } finally {
        isThinking = false;
        clearTimeout(patience);
      }
    };
    if (this.#core.game?.won) return Promise.resolve(undefined);
    return this.#ask(think, give);
  }

  /** Resolves to whether there was a winnable position, or to `undefined` if the question lapsed. */
  rewind(): Promise<boolean | undefined> {
    return this.#ask(
      (planner, game, signal) => planner.lastWinnable(positionsOf(game), signal),
      (moveCount, session) => {
        if (!session.game.won) session.noteHelp('advice');
        if (moveCount >= 0) session.rewindTo(moveCount);
        return moveCount >= 0;
      },
    );
  }

  readonly #solve: Think<Solution> = (planner, game, signal) =>
    this.#solution ?? planner.solve(game.position, signal);

  /** Asking again about the same position is the same hint. */
  #countHint(): void {
    if (this.#hintCounted) return;
    this.#hintCounted = true;
    this.#core.session?.noteHelp('hint');
  }

  async #ask<Answer, Result>(
    think: Think<Answer>,
    act: (answer: Answer, session: GameSession) => Result,
  ): Promise<Result | undefined> {
    const { session } = this.#core;
    if (!session) return undefined;
    this.#waiting++;
    this.#changed();
    try {
      return await this.#answer(session, this.#questions.signal, think, act);
    } finally {
      this.#waiting--;
      this.#changed();
    }
  }

  /** Acts on an answer only if the position is still the one that was asked about. */
  async #answer<Answer, Result>(
    session: GameSession,
    signal: AbortSignal,
    think: Think<Answer>,
    act: (answer: Answer, session: GameSession) => Result,
  ): Promise<Result | undefined> {
    try {
      this.#planner ??= this.#makePlanner();
      const answer = await think(this.#planner, session.game, signal);
      signal.throwIfAborted();
      const result = act(answer, session);
      this.#changed();
      return result;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }
}
