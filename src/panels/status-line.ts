import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon } from '../art/icons.js';
import { dayStreak } from '../game/daily.js';
import { layerAtTable } from '../view/layers.js';
import type { GameView, ViewState } from '../view/view-state.js';
import { commandButton, sourceOfClick } from './buttons.js';
import { clockFace } from './clock-face.js';
import { dealInBrief } from './deal-words.js';
import type { PanelHost } from './panel.js';
import { toBeatWords } from './to-beat.js';

/** The game's name, and how it stands. `isHidden`: a message lies over it. */
export function statusLine(host: PanelHost, isHidden: boolean): unknown {
  const { commands, game, page, player, settings, texts, toBeat, today } = host.view;
  if (!game || !page.controls.has('status')) return nothing;
  const streakParts = game.opening.date ? [player.results, today, player.openDay] : [];
  const titleParts = [texts, game.id, game.grade, toBeat, ...streakParts];
  // Finish takes this figure's room, and says as much.
  const done = texts.text('progress', { percent: texts.percent(game.headway) });
  return html`<div class="status">
    <p>${guard(titleParts, () => title(host.view, game))}</p>
    <p>
      ${winnableSign(host, isHidden)}
      <span>${texts.text('moveCount', { count: game.moveCount })}</span>
      ${commands.get('finish')!.enabled ? nothing : html`<span>${done}</span>`}
      ${game.score === null ? nothing : html`<span>${texts.text('scoreOf', { score: game.score })}</span>`}
      ${settings.hideClock ? nothing : html`<span class="clock">${clockFace(game.clock)}</span>`}
    </p>
  </div>`;
}

/** It stands beside the status line, and also where the page has turned that off. */
export function finishButton(host: PanelHost): unknown {
  const { commands, layers, texts } = host.view;
  if (!commands.get('finish')!.enabled || layerAtTable(layers)) return nothing;
  return html`<span id="routine" hidden>${texts.text('routine')}</span>
    ${commandButton(host, 'finish', { look: 'primary', describedBy: 'routine' })}`;
}

function title({ player, texts, toBeat }: ViewState, game: GameView) {
  const deal = dealInBrief(texts, game);
  const count = game.opening.date ? dayStreak(player, game.rules.id).current : 0;
  const days = texts.text('daysInARow', { count });
  const streak = html`<span class="day-streak" role="img" aria-label=${days} title=${days}
    >${icon('flame')}${texts.figure(count)}</span
  >`;
  return html`<b>${texts.text(game.rules.id)}</b> ${deal ? html`<span>${deal}</span>` : nothing}
    ${count ? streak : nothing}
    ${toBeat && html`<span class="to-beat">${toBeatWords(texts, toBeat)}</span>`}`;
}

function winnableSign({ view, run }: PanelHost, isHidden: boolean) {
  const { commands, texts, winnable } = view;
  if (!winnable) return nothing;
  const verdict = texts.text(winnable);
  if (winnable !== 'unwinnable' || isHidden || !commands.get('rewind')?.enabled) {
    return html`<span class="verdict ${winnable}">${verdict}</span>`;
  }
  return html`<button
    type="button"
    data-command="rewind"
    title=${texts.text('rewind')}
    @click=${(event: MouseEvent) =>
      run({ type: 'command', command: 'rewind', source: sourceOfClick(event) })}
  >
    <span class="verdict unwinnable">${verdict} ${icon('rewind')} ${texts.text('goBack')}</span>
  </button>`;
}
