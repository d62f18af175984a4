import { css, html, type TemplateResult } from 'lit';
import { commandButton } from './buttons.js';
import { dealInBrief } from './deal-words.js';
import { finishedRun, goalInBrief } from './goal.js';
import type { PanelHost } from './panel.js';
import { cardGroup } from './pictures.js';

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
  return html`<div class="welcome">
    ${cardGroup(texts, 'hand-of-cards', [...run.slice(0, 3), run.at(-1)!], 'narrow')}
    <p>
      <b class="display">${texts.text(rules.id)}</b>
      <span class="note">${dealInBrief(texts, game)}</span>
      <span class="aim">${texts.text(goalInBrief(rules))}</span>
    </p>
    ${commandButton(host, teacher, { look: 'primary', label: texts.text('showMe') })}
  </div>`;
}

export const welcomeStyles = css`
  .welcome {
    --size: 30px;
    --middle: 1.5;
    z-index: 1;
    place-self: center;
    display: flex;
    align-items: center;
    gap: 8px;
    background: var(--panel);
    color: var(--panel-text);
  }
`;
