import { html, nothing, svg, type TemplateResult } from 'lit';
import { range } from '../../rules/cards.js';
import { progress } from '../../rules/progress.js';
import type { FullReview } from '../../solver/review.js';
import type { GameView } from '../../view/view-state.js';
import { positionAt } from './review-words.js';

/**
 * The game as a line that climbs with its progress. It is solid and filled where the game could
 * still be won, dashed where it could not, and dotted where that is not known.
 */
export function timeline(game: GameView, review?: FullReview): TemplateResult {
  const { moveCount } = game;
  const heights = range(moveCount + 1).map((step) => progress(positionAt(game, step)));
  const lowest = Math.min(...heights);
  const rise = Math.max(Math.max(...heights) - lowest, 10);
  const x = (step: number) => (100 * step) / Math.max(moveCount, 1);
  const point = (step: number) => `${x(step)} ${75 - (65 * (heights[step] - lowest)) / rise}`;

  // A move has the verdict of the position that it leads to.
  const stretches: { verdict: string; steps: number[] }[] = [];
  for (let step = 1; step <= moveCount; step++) {
    const verdict = review?.verdicts[step] ?? 'unknown';
    const last = stretches.at(-1);
    if (last?.verdict === verdict) last.steps.push(step);
    else stretches.push({ verdict, steps: [step - 1, step] });
  }

  return html`<svg
    class="directed"
    viewBox="0 0 100 100"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${stretches.map(({ verdict, steps }) => {
      const line = `M${steps.map(point).join(' ')}`;
      return svg`<g class=${verdict}>
        <path class="area" d="${line}V100H${x(steps[0])}z" />
        <path d=${line} />
      </g>`;
    })}
    ${review?.exact && review.lostAt ? svg`<path class="turn" d="M${x(review.lostAt - 1)} 0v100" />` : nothing}
  </svg>`;
}
