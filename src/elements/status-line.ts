import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Table } from '../game/table.js';
import { dealName } from '../text/sentences.js';
import { duration } from '../text/texts.js';
import type { View } from './view.js';

export function statusLine({ controller, texts }: View) {
  const { table, coach, settings } = controller;
  const { game, progress } = table;
  if (!controller.offers('status')) return nothing;
  const verdict =
    settings.showWinnable && table.status !== 'won' && (coach.solution?.verdict ?? 'thinking');
  return html`<div class="status">
    ${
      game &&
      html`<p><b>${texts.text(game.rules.id)}</b><span>${dealName(texts, game.opening)}</span></p>
        <p>
          ${verdict ? html`<b class=${verdict}>${texts.text(verdict)}</b>` : nothing}
          <span>${texts.text('moveCount', { count: game.moveCount })}</span>
          <span>${texts.text('progress', { percent: texts.percent(progress) })}</span>
          ${settings.hideClock ? nothing : html`<span class="clock"></span>`}
        </p>`
    }
  </div>`;
}

/** Writes the time into the status line. A tick is no reason to render, least of all during a drag. */
export class ClockFace implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #table: Table;
  #timer: number | undefined;

  constructor(host: ReactiveElement, table: Table) {
    (this.#host = host).addController(this);
    this.#table = table;
  }

  hostUpdated(): void {
    const face = this.#host.renderRoot.querySelector('.clock');
    const clock = this.#table.game?.clock;
    this.hostDisconnected();
    if (!face || !clock) return;
    face.textContent = duration(clock.seconds);
    if (clock.running)
      this.#timer = setTimeout(() => this.hostUpdated(), 1000 - (clock.millis % 1000));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
