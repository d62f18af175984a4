import type { Task } from '../tasks.js';
import { appeal } from './appeal.js';
import { createStateSet, playsOf, type Path } from './dive.js';
import type { Layout } from './layout.js';
import { has, HEADS, playedBit, STOCK, type Play, type State } from './state.js';

/** The search ends after so many states if it has a plan, and in any case after the most. */
const ENOUGH_STATES = 600;
const MAX_STATES = 20_000;
const STATES_PER_PAUSE = 32;
/** What each play takes off a plan's appeal. */
const PLAY_COST = 10;

/** A plan without the plays that its last one does not need. */
function trimmed(layout: Layout, plays: Play[]): Play[] {
  for (let index = plays.length - 2; index >= 0; index--) {
    const shorter = plays.toSpliced(index, 1);
    if (layout.afterAll(layout.start, shorter)) return trimmed(layout, shorter);
  }
  return plays;
}

/**
 * The ways to move a head, the most appealing first. With `takesStock`, so are those to play a card
 * from the stock. Every play in a plan is needed, and none leads to a state that is `avoided`.
 */
export function* findPlans(
  layout: Layout,
  avoided: readonly State[],
  takesStock: boolean,
): Task<Play[][]> {
  const isNew = createStateSet(MAX_STATES + avoided.length);
  [layout.start, ...avoided].forEach(isNew);
  const plans = new Map<string, { plays: Play[]; liking: number }>();
  const queue: Path[] = [{ state: layout.start, play: 0, previous: undefined }];
  for (const [index, previous] of queue.entries()) {
    if (index % STATES_PER_PAUSE === 0) yield;
    const { state } = previous;
    for (const play of layout.usefulPlays(state)) {
      const path = { state: layout.after(state, play), play, previous };
      const bit = playedBit(play);
      if (has(state, HEADS, bit) || (takesStock && has(state, STOCK, bit))) {
        const plays = trimmed(layout, playsOf(path));
        const key = `${plays.toSorted()}`;
        const liking = appeal(layout, state, play) - PLAY_COST * plays.length;
        if (!plans.has(key)) plans.set(key, { plays, liking });
      } else if (queue.length < (plans.size ? ENOUGH_STATES : MAX_STATES) && isNew(path.state)) {
        queue.push(path);
      }
    }
  }
  return [...plans.values()].sort((a, b) => b.liking - a.liking).map(({ plays }) => plays);
}
