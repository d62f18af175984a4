import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../art/icons.js';
import type { DailyStanding } from '../../game/daily.js';
import type { Texts } from '../../text/texts.js';
import { monthOf, weekOf, weeksOfMonth } from './month.js';

export type DayState = DailyStanding | 'missed' | 'today' | 'future';

interface Month {
  /** The day in hand. Its month is the one shown. */
  selected: string;
  today: string;
  firstDay: number;
  stateOf(date: string): DayState;
  select(date: string): void;
  onKey(event: KeyboardEvent): void;
}

/** A day's state is told by its card's shape and sign, and never by colour alone. */
function signOf(state: DayState) {
  if (state === 'won') return icon('star');
  return state === 'won-late' || state === 'won-early' ? icon('check') : nothing;
}

/** A month, laid out as cards on the table: face up once won, face down once begun. */
export function monthGrid(texts: Texts, month: Month): TemplateResult {
  const { selected, today, firstDay } = month;
  const day = (date: string) => {
    if (monthOf(date) !== monthOf(selected)) return html`<td role="gridcell"></td>`;
    const state = month.stateOf(date);
    return html`<td
      role="gridcell"
      data-date=${date}
      ?data-autofocus=${date === selected}
      tabindex=${date === selected ? 0 : -1}
      aria-label="${texts.date(date, 'full')}, ${texts.text(`day-${state}`)}"
      aria-selected=${date === selected}
      aria-current=${date === today ? 'date' : 'false'}
      aria-disabled=${date > today}
      @click=${() => date <= today && month.select(date)}
    >
      <span class="day" data-state=${state}
        ><span>${texts.figure(Number(date.slice(8)))}</span>${signOf(state)}</span
      >
    </td>`;
  };
  return html`<table role="grid" aria-labelledby="month" @keydown=${month.onKey}>
    <thead>
      <tr role="row">
        ${weekOf(selected, firstDay).map(
          (date) =>
            html`<th
              role="columnheader"
              scope="col"
              abbr=${texts.date(date, 'weekday')}
              aria-label=${texts.date(date, 'weekday')}
            >
              ${texts.date(date, 'initial')}
            </th>`,
        )}
      </tr>
    </thead>
    <tbody>
      ${weeksOfMonth(selected, firstDay).map(
        (week) =>
          html`<tr role="row">
            ${week.map(day)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** What the cards mean. Each cell's name says so too, so a screen reader is spared it. */
export const legend = (texts: Texts): TemplateResult =>
  html`<div class="legend" aria-hidden="true">
    ${(['won', 'won-late', 'begun'] as const).map(
      (state) =>
        html`<span
          ><span class="day" data-state=${state}>${signOf(state)}</span
          >${texts.text(`day-${state}`)}</span
        >`,
    )}
  </div>`;
