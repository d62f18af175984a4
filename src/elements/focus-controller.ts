import type { ReactiveController, ReactiveElement } from 'lit';
import type { DialogName, Feedback } from '../view/feedback.js';
import type { ScorpionBoard } from './board.js';

/** Opens dialogs, and keeps focus in the game through a render. It never takes focus from the page. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #feedback: Feedback;
  readonly #board: () => ScorpionBoard;
  #focused: HTMLElement | null = null;
  #opener: HTMLElement | null = null;
  #dialog: DialogName | undefined;

  constructor(host: ReactiveElement, feedback: Feedback, board: () => ScorpionBoard) {
    (this.#host = host).addController(this);
    this.#feedback = feedback;
    this.#board = board;
    const target = (event: Event) => event.composedPath()[0] as Element;
    // Safari does not focus a button that is clicked.
    const focusButton = (event: Event) =>
      event.isTrusted && target(event).closest('button')?.focus({ preventScroll: true });
    host.addEventListener('click', focusButton, true);
    const leaveMenu = (next: EventTarget | null) => {
      if (feedback.menuOpen && !(next as Element | null)?.closest('.toolbar'))
        feedback.showMenu(false);
    };
    host.addEventListener('pointerdown', (event) => leaveMenu(target(event)));
    host.addEventListener('keyup', (event) => leaveMenu(target(event)));
    host.addEventListener('focusout', ({ relatedTarget }) => relatedTarget && leaveMenu(null));
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot!.activeElement as HTMLElement | null;
    // Focus may also be on something of the page's own in the `win` slot.
    if (this.#host.matches(':focus-within')) this.#focused ??= this.#host;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    const board = this.#board();
    const focused = this.#focused;
    const name = this.#feedback.dialog;
    const dialog = root.querySelector('dialog');
    const before = this.#dialog;
    this.#dialog = name;
    board.flush();

    if (dialog && name !== before) {
      if (!before) this.#opener = focused;
      dialog.scrollTop = 0;
      // `show()` always moves focus; the attribute opens a dialog just as well without.
      if (!focused) return void (dialog.open = true);
      if (!dialog.open) dialog.show();
      (dialog.querySelector<HTMLElement>('[data-command=play]') ?? dialog).focus({
        preventScroll: true,
      });
    } else if (
      focused &&
      (!this.#host.matches(':focus-within') || root.activeElement?.getClientRects().length === 0)
    ) {
      const opener = before && this.#opener;
      const usable = opener && !board.contains(opener) && opener.getClientRects().length;
      if (usable) opener.focus({ preventScroll: true });
      if (!root.activeElement?.getClientRects().length) board.focusCursor();
    }
  }
}
