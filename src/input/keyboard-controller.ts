import type { Keys } from './keys.js';
import type { Surface } from './surface.js';

/** Listens for keys on the game's own element, so it hears them only while focus is in the game. */
export class KeyboardController {
  constructor(host: HTMLElement, keys: Keys, board: () => Surface) {
    // A Tab into the game goes down outside it, and comes up inside.
    host.addEventListener('keyup', () => board().removeAttribute('pointing'));
    host.addEventListener('keydown', (event) => {
      const surface = board();
      const onBoard = event.composedPath().includes(surface);
      const escape = event.key === 'Escape';
      // What is typed into the page's own content in a slot is the page's.
      if (event.defaultPrevented || event.isComposing || (event.target !== host && !escape)) return;
      if ((escape && surface.pointer.cancel()) || keys.press(event, onBoard)) {
        event.preventDefault();
        surface.pointer.cancel();
        surface.removeAttribute('pointing');
        if (onBoard) surface.renderNow(true);
      }
    });
  }
}
