import { card, pile, settled } from './game.js';
import { tap } from './mouse.js';
import { stopTimers } from './stubs.js';

/** The taps that solve each step of Scorpion's lesson. */
export const SCORPION_LESSON = ['6H', '9H', '8H 3C', 'KC', 'stock', '8H 4H'];

/** Plays the open lesson to its end with the mouse. */
export async function finishLesson(game, beforeEachStep = () => {}, steps = SCORPION_LESSON) {
  const pass = stopTimers();
  for (const taps of steps) {
    await beforeEachStep();
    await settled(game);
    for (const name of taps.split(' ')) await tap(game, card(game, name) ?? pile(game, name));
    pass(2000);
    await settled(game);
  }
}
