import type { Move } from '../rules/position.js';
import type { Table } from './table.js';

const PAUSE_MILLIS = { finish: 110, solution: 550 };

/** Plays a line of moves, one at a time. Any other change to the game stops it. */
export class Autoplay {
  playing: keyof typeof PAUSE_MILLIS | undefined;
  readonly #table: Table;
  #timer: number | undefined;
  #ownMove: Move | undefined;

  constructor(table: Table) {
    this.#table = table;
    table.watchers.push((change) => {
      const own = change.type === 'move' && change.outcome.move === this.#ownMove;
      this.#ownMove = undefined;
      if (!own || table.status === 'won') this.stop();
    });
  }

  start(kind: keyof typeof PAUSE_MILLIS, line: readonly Move[]): void {
    const { game } = this.#table;
    this.stop();
    if (!game || !line.length) return;
    this.playing = kind;
    if (kind === 'solution') game.tally.assisted = game.tally.autoplayed = true;
    const step = (index: number) => {
      this.#timer = setTimeout(step, PAUSE_MILLIS[kind], index + 1);
      if (!this.#table.play((this.#ownMove = line[index]))) this.stop();
    };
    step(0);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.playing = undefined;
  }
}
