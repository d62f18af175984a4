import { html, nothing } from 'lit';
import { icon } from '../../art/icons.js';
import { dayStreak } from '../../game/daily.js';
import { ACE, KING, makeCard } from '../../rules/cards.js';
import type { MessageKey } from '../../text/english.js';
import { duration } from '../../text/texts.js';
import { dialogOn, type Layer } from '../../view/layers.js';
import type { GameView } from '../../view/view-state.js';
import { EverySecond } from '../calendar/every-second.js';
import { dealAndGrade } from '../deal-words.js';
import { dialogStyles } from '../dialogs/dialog.styles.js';
import { figures, type Figure } from '../figures.js';
import { Panel } from '../panel.js';
import { cardGroup } from '../pictures.js';
import { comparisonWords } from '../to-beat.js';
import { easyRun, waysOnFromWin } from './ways-on.js';
import { wayOnButtons, wayOnStyles } from './way-on-buttons.js';
import { winStyles } from './win.styles.js';

const WINNING_HAND = [
  null,
  makeCard(KING - 2, 1),
  makeCard(KING - 1, 0),
  makeCard(KING, 2),
  makeCard(ACE, 3),
];

/** A win makes its entrance once, and not again when a dialog over it closes. */
const seen = new WeakSet<Layer>();

/** A won game: how it went, against the player's bests, and what to do next. */
export class WinPanel extends Panel {
  static override styles = [dialogStyles, wayOnStyles, winStyles];

  constructor() {
    super();
    new EverySecond(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const layer = dialogOn(this.view.layers)!;
    this.classList.toggle('fresh', !seen.has(layer));
    seen.add(layer);
  }

  protected override render(): unknown {
    const { texts, view } = this;
    const { game } = view;
    if (!game) return nothing;
    const { autoplayed } = game.tally;
    const ways = waysOnFromWin(view, game);
    const whyHarder =
      ways[0]?.name === 'harder' && texts.text('easyRun', { count: easyRun(view, game) });
    return html`<slot name="win">
        <div class=${autoplayed ? 'hero plain' : 'hero'}>
          ${autoplayed ? nothing : cardGroup(texts, 'hand-of-cards', WINNING_HAND)}
          <div>
            <h2>${texts.text(autoplayed ? 'autoplayed' : 'won')}</h2>
            <p class="note">${texts.text(game.rules.id)} · ${dealAndGrade(texts, game)}</p>
          </div>
        </div>
        ${autoplayed ? nothing : figures(texts, this.#figures(game))}
      </slot>
      ${autoplayed ? nothing : [this.#comparison(game), this.#streaks(game)]}
      <slot name="after-win"></slot>
      <div class="footer stack">
        ${whyHarder ? html`<p class="note">${whyHarder}</p>` : nothing} ${wayOnButtons(this, ways)}
      </div>`;
  }

  #figures({ clock, moveCount, score, tally }: GameView): Figure[] {
    const { texts } = this;
    const bests = this.view.player.lastWin;
    const figure = (label: MessageKey, value: number, best?: number | null): Figure => {
      const write = (amount: number) =>
        label === 'time' ? duration(amount) : texts.figure(amount);
      const plain = { label: texts.text(label), value: write(value) };
      if (typeof best !== 'number') return plain;
      const highlight = label === 'score' ? value > best : value < best;
      const note = texts.text(highlight ? 'newBest' : 'yourBest', { value: write(best) });
      return { ...plain, note, highlight };
    };
    return [
      ...(score === null ? [] : [figure('score', score, bests?.bestScore)]),
      figure('time', clock.seconds, bests?.bestSeconds),
      figure('moves', moveCount, bests?.fewestMoves),
      figure('undos', tally.undos, bests?.fewestUndos),
      figure('hints', tally.hints, bests?.fewestHints),
    ];
  }

  #comparison({ clock, moveCount }: GameView) {
    const { texts, toBeat } = this.view;
    const words = toBeat && comparisonWords(texts, toBeat, { seconds: clock.seconds, moveCount });
    return words && html`<p class="comparison">${words}</p>`;
  }

  #streaks({ opening, rules }: GameView) {
    const { texts } = this;
    const { player, today } = this.view;
    const count = opening.date
      ? dayStreak(player, rules.id).current
      : player.statistics[rules.id].streak;
    const streak = html`<span>
      ${icon('flame')}${texts.text(opening.date ? 'daysInARow' : 'winStreak', { count })}
    </span>`;
    const time = duration(Math.floor(player.millisToTomorrow / 1000));
    const countdown = html`<span class="countdown">
      ${icon('clock')}${texts.text('nextDailyDeal', { time })}
    </span>`;
    // One win is not yet a run, but one day begins a habit.
    const showsStreak = count > (opening.date ? 0 : 1);
    const isToday = opening.date === today;
    if (!showsStreak && !isToday) return nothing;
    return html`<p class="streaks">
      ${showsStreak ? streak : nothing} ${isToday ? countdown : nothing}
    </p>`;
  }
}
