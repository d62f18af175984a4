import type { ReactiveController, ReactiveElement } from 'lit';
import { joined, type Remark } from '../../text/sentences.js';
import type { ViewState } from '../../view/view-state.js';

/** A program may make hundreds of moves at once, and nobody wants to hear them all. */
const MAX_UNSPOKEN = 3;

/** Gives screen readers what has been said since the last render. */
export class Speech implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #view: () => ViewState | undefined;
  #region: Element | null = null;
  #unspoken: Remark[] = [];

  constructor(host: ReactiveElement, view: () => ViewState | undefined) {
    this.#host = host;
    this.#view = view;
    host.addController(this);
  }

  say(words: Remark): void {
    this.#unspoken = [...this.#unspoken, words].slice(-MAX_UNSPOKEN);
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const region = (this.#region ??= this.#host.renderRoot.querySelector('.speech'));
    const texts = this.#view()?.texts;
    if (!region || !texts || !this.#unspoken.length) return;
    const words = joined(...this.#unspoken.splice(0))(texts, texts.cardName);
    // A screen reader passes over text that has not changed.
    region.textContent = words === region.textContent ? `${words}\xa0` : words;
  }
}
