import type { Move } from '../rules/position.js';
import { routineFinish } from '../rules/finish.js';
import { movesCards } from './changes.js';
import type { GameCore } from './game-core.js';

const PAUSE_MILLIS = { finish: 110, solution: 550 };

type AutoplayKind = keyof typeof PAUSE_MILLIS;

/** Plays a line of moves, one at a time. Any other change to the game stops it, and so does Pause. */
export class Autoplay {
  playing: AutoplayKind | undefined;
  /** The solution is to play as soon as it is found. */
  awaitsSolution = false;
  readonly #core: GameCore;
  #routine: Move[] | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(core: GameCore) {
    this.#core = core;
    core.changes.subscribe((change) => {
      if (movesCards(change)) this.#routine = routineFinish(core.game!.position);
      const isOwn = change.type === 'move' && change.source === 'auto';
      const interrupted = (movesCards(change) && !isOwn) || !core.session || core.paused;
      if (interrupted || change.type === 'ending') this.stop();
    });
  }

  /** The rest of the game, once it is routine and is not being played already. */
  get finish(): Move[] | undefined {
    return this.#core.session?.status === 'playing' && !this.playing ? this.#routine : undefined;
  }

  start(kind: AutoplayKind, line: readonly Move[]): void {
    const { session } = this.#core;
    this.stop();
    if (!session || !line.length) return;
    if (kind === 'solution') session.noteHelp('solution');
    this.playing = kind;
    session.setFinishing(kind === 'finish');
    const step = (index: number) => {
      this.#timer = setTimeout(step, PAUSE_MILLIS[kind], index + 1);
      if (!line[index] || !this.#core.session?.play(line[index], 'auto')) this.stop();
    };
    step(0);
  }

  stop(): void {
    clearTimeout(this.#timer);
    if (this.playing) this.#core.state.table?.session.setFinishing(false);
    this.playing = undefined;
    this.awaitsSolution = false;
  }
}
