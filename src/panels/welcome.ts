import { html, type TemplateResult } from 'lit';
import { staticCard } from '../art/static-card.js';
import type { Card } from '../rules/cards.js';
import { commandButton } from './buttons.js';
import { dealInBrief } from './deal-words.js';
import { goalInBrief, runFromKing } from './goal.js';
import type { PanelHost } from './panel.js';
import { toBeatWords } from './to-beat.js';

/**
 * The first screen: the game's name, its goal and the way to the lesson. It stands in for the status
 * line before the first move, until the player has won a game or finished the lesson.
 */
export function welcome(host: PanelHost): TemplateResult | undefined {
  const { commands, game, player, texts, toBeat } = host.view;
  if (!game || game.started || game.paused) return undefined;
  const { rules } = game;
  const teacher = (['learn', 'rules'] as const).find((command) => commands.has(command));
  if (!teacher || player.hasWon || player.lessonsDone.includes(rules.id)) return undefined;
  const run = runFromKing(rules);
  const picture = (card: Card) => staticCard(texts, card, 'narrow');
  return html`<div class="welcome surface">
    <span class="goal-picture" aria-hidden="true">
      ${run.slice(0, 3).map(picture)}<i>…</i>${picture(run.at(-1)!)}
    </span>
    <p class="name" id="welcome-name">
      <b class="display">${texts.text(rules.id)}</b>
      ${toBeat ? html`<strong>${toBeatWords(texts, toBeat)}</strong>` : dealInBrief(texts, game)}
    </p>
    <p class="aim" id="welcome-aim">${texts.text(goalInBrief(rules))}</p>
    ${commandButton(host, teacher, { look: 'primary', label: texts.text('showMe'), describedBy: 'welcome-name welcome-aim' })}
  </div>`;
}
