import { html, type TemplateResult } from 'lit';
import { staticCard } from '../art/static-card.js';
import type { Card } from '../rules/cards.js';
import { commandButton } from './buttons.js';
import { dealInBrief } from './deal-words.js';
import { finishedRun, goalInBrief } from './goal.js';
import type { PanelHost } from './panel.js';

/**
 * The first screen: the game's name, its goal and the way to the lesson. It stands in for the status
 * line before the first move, until the player has won a game or finished the lesson.
 */
export function welcome(host: PanelHost): TemplateResult | undefined {
  const { commands, game, player, texts } = host.view;
  if (!game || game.started || game.paused) return undefined;
  const { rules } = game;
  const teacher = (['learn', 'rules'] as const).find((command) => commands.has(command));
  if (!teacher || player.hasWon || player.lessonsDone.includes(rules.id)) return undefined;
  const run = finishedRun(rules);
  const picture = (card: Card) => staticCard(texts, card, 'narrow');
  return html`<div class="welcome">
    <span class="goal-picture" aria-hidden="true">
      ${run.slice(0, 3).map(picture)}<i>…</i>${picture(run.at(-1)!)}
    </span>
    <p>
      <b class="display">${texts.text(rules.id)}</b>
      <span class="note">${dealInBrief(texts, game)}</span>
      <span class="aim">${texts.text(goalInBrief(rules))}</span>
    </p>
    ${commandButton(host, teacher, { look: 'primary', label: texts.text('showMe') })}
  </div>`;
}
