import { createHashSet } from '../collections.js';
import { appeal } from './appeal.js';
import type { Layout } from './layout.js';
import { HEADS, SPACES, UP, type Play, type State } from './state.js';

/** Plays are below this, so that one number holds an appeal and its play. */
const PLAY_RANGE = 2 * UP;

/** A set with room for so many states, as a function that adds one and says whether it was new. */
export function createStateSet(room: number): (state: State) => boolean {
  const add = createHashSet(room + (room >> 1) + 1);
  return (state) => {
    let low = 1;
    let high = 1;
    // The other words follow from these.
    for (let word = HEADS; word < SPACES; word++) {
      low = Math.imul(low ^ state[word], 0x9e3779b1);
      high = Math.imul(high ^ state[word], 0x85ebca6b);
      low ^= low >>> 15;
      high ^= high >>> 13;
    }
    return add(low, high);
  };
}

/** A state, and how it was reached. */
export interface Path {
  readonly state: State;
  readonly play: Play;
  readonly previous: Path | undefined;
}

export const playsOf = ({ play, previous }: Path): Play[] => {
  const plays: Play[] = [];
  for (; previous; { play, previous } = previous) plays.push(play);
  return plays.reverse();
};

/** A win, or `false` if no play is left to try, or `undefined` if the search had to stop. */
export type Finding = Path | false | undefined;

interface DiveOptions {
  /** The most states that it looks at. */
  readonly room: number;
  /** Adds to the appeal of each play. */
  readonly bias?: readonly number[];
  /** Whether it takes nothing back once a card has turned. It then plays fair, and proves nothing. */
  readonly isFair?: boolean;
}

/** A depth-first search that tries the most appealing play first, and can pause. */
export class Dive {
  /** How many states it has looked at. */
  positions = 0;
  readonly #layout: Layout;
  readonly #options: DiveOptions;
  readonly #isNew: (state: State) => boolean;
  /** The plays still to try, the next last, and the paths that they go on from. */
  readonly #plays: number[] = [];
  readonly #paths: Path[] = [];
  #next: Path | undefined;

  constructor(layout: Layout, options: DiveOptions, state = layout.start) {
    this.#layout = layout;
    this.#options = options;
    this.#isNew = createStateSet(options.room);
    this.#next = { state, play: 0, previous: undefined };
  }

  /** Goes on for at most `budget` more states. */
  run(budget = Infinity): Finding {
    const end = Math.min(this.positions + budget, this.#options.room);
    for (let path; (path = this.#next);) {
      if (this.#layout.isWon(path.state)) {
        this.positions++;
        return path;
      }
      if (this.positions >= end) return undefined;
      if (this.#isNew(path.state)) this.#expand(path);
      const previous = this.#paths.pop();
      const play = this.#plays.pop()! & (PLAY_RANGE - 1);
      this.#next = previous && { state: this.#layout.after(previous.state, play), play, previous };
    }
    return false;
  }

  #expand(path: Path): void {
    const layout = this.#layout;
    const plays = this.#plays;
    const { bias, isFair } = this.#options;
    const { state, previous } = path;
    if (isFair && previous && layout.turnsCard(previous.state, path.play)) {
      plays.length = this.#paths.length = 0;
    }
    this.positions++;
    const first = plays.length;
    const useful = layout.usefulPlays(state);
    for (const play of useful) {
      const liking = useful.length > 1 ? appeal(layout, state, play) + (bias?.[play] ?? 0) : 0;
      const entry = liking * PLAY_RANGE + play;
      // For so few, inserting each in its place is several times faster than `sort`.
      let place = plays.length;
      for (; place > first && plays[place - 1] > entry; place--) plays[place] = plays[place - 1];
      plays[place] = entry;
      this.#paths.push(path);
    }
  }
}
