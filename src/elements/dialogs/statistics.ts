import { html } from 'lit';
import { VARIANT_IDS } from '../../rules/variants.js';
import { duration } from '../../text/texts.js';
import type { View } from '../view.js';
import { figures } from './figures.js';

/** The game on the table first, then every other that has been played. */
export function statisticsDialog({ controller, texts }: View) {
  const { statistics } = controller.store.saved;
  const shown = new Set([
    controller.rules.id,
    ...VARIANT_IDS.filter((id) => statistics[id].played),
  ]);
  return [...shown].map((id) => {
    const { played, won, bestSeconds, ...others } = statistics[id];
    const time = bestSeconds === null ? null : duration(bestSeconds);
    return html`<h3>${texts.text(id)}</h3>
      ${figures(texts, { played, wins: won, ...others, bestSeconds: time })}`;
  });
}
