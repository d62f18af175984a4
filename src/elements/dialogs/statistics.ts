import { html, nothing, type TemplateResult } from 'lit';
import { VARIANT_IDS } from '../../rules/variants.js';
import type { View } from '../view.js';
import { figures } from './figures.js';

/** The game on the table first, then every other that has been played. */
export function statisticsDialog({ controller, texts }: View): [string, TemplateResult] {
  const { statistics } = controller.store.saved;
  const current = controller.table.game?.rules.id;
  const others = VARIANT_IDS.filter((id) => id !== current && statistics[id].played);
  return [
    texts.get('stats'),
    html`${[current, ...others].map((id) => {
      if (!id) return nothing;
      const { played, won, streak, bestStreak, bestSeconds, fewestMoves } = statistics[id];
      return html`<h3>${texts.get(id)}</h3>
        ${figures(texts, [
          ['played', played],
          ['wins', won],
          ['streak', streak],
          ['bestStreak', bestStreak],
          ['bestTime', bestSeconds === null ? null : texts.duration(bestSeconds)],
          ['fewestMoves', fewestMoves],
        ])}`;
    })}`,
  ];
}
