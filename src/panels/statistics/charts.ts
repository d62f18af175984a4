import { html, svg, type TemplateResult } from 'lit';
import type { Result } from '../../storage/results.js';
import type { Texts } from '../../text/texts.js';

/** How many results the chart has room for. */
export const RECENT_COUNT = 24;

const BAR_PITCH = 12;
const BAR_WIDTH = 8;
const SHORTEST_BAR = 6;
const LONGEST_WIN = 44;
const LONGEST_LOSS = 24;

/** A whole percentage, which is 0 only for no wins and 100 only for no losses. */
export function winPercent({ won, ended }: { won: number; ended: number }): number {
  if (won === 0) return 0;
  if (won >= ended) return 100;
  return Math.min(Math.max(Math.round((100 * won) / ended), 1), 99);
}

/** A ring that is filled from 0 to 100. It is decorative: the caller writes the figure in it. */
export const ring = (percent: number): TemplateResult =>
  html`<svg viewBox="-20 -20 40 40" aria-hidden="true">
    <circle r="18" />
    <circle
      r="18"
      pathLength="100"
      stroke-dasharray="${percent} ${100 - percent}"
      transform="rotate(-90)"
    />
  </svg>`;

/** A bar for each result, the latest last: up for a win and down for a loss, as long as it took. */
export function recentChart(texts: Texts, latestFirst: readonly Result[]): TemplateResult {
  const recent = latestFirst.slice(0, RECENT_COUNT).reverse();
  const slowest = Math.max(1, ...recent.map(({ seconds }) => seconds));
  const bar = ({ outcome, seconds }: Result, index: number) => {
    const isWin = outcome === 'won';
    const longest = isWin ? LONGEST_WIN : LONGEST_LOSS;
    const length = SHORTEST_BAR + ((longest - SHORTEST_BAR) * seconds) / slowest;
    return svg`<rect class=${isWin ? 'win' : 'loss'} x=${index * BAR_PITCH + 2}
      y=${isWin ? -length - 2 : 2} width=${BAR_WIDTH} height=${length} rx="2" />`;
  };
  const won = recent.filter(({ outcome }) => outcome === 'won').length;
  const width = RECENT_COUNT * BAR_PITCH;
  return html`<figure class="recent">
    <svg
      viewBox="0 ${-LONGEST_WIN - 3} ${width} ${LONGEST_WIN + LONGEST_LOSS + 6}"
      aria-hidden="true"
    >
      <path d="M0 0h${width}" />
      ${recent.map(bar)}
    </svg>
    <figcaption>
      ${texts.text('recentSummary', { won, count: recent.length })}
      <small aria-hidden="true">${texts.text('recentKey')}</small>
    </figcaption>
  </figure>`;
}
