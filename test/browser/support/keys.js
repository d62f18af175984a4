import { sendKeys } from '@web/test-runner-commands';
import { find, focused, settled } from './game.js';

/** Presses real keys in turn. A chord such as `Control+z` needs the `heldKeys` ability. */
export async function press(game, ...chords) {
  for (const chord of chords) {
    const held = chord.split('+');
    const key = held.pop();
    for (const down of held) await sendKeys({ down });
    await sendKeys({ press: key });
    for (const up of held.reverse()) await sendKeys({ up });
    await settled(game);
  }
}

export const focusBoard = (game) => find(game, '[pile] [tabindex="0"]').focus();

/** The focused card's name or, for any other stop, its pile's. */
export const cursor = (game) => focused(game)?.getAttribute('card') ?? cursorPile(game);
export const cursorPile = (game) => focused(game)?.closest('[pile]')?.getAttribute('pile');
