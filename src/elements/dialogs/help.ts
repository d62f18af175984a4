import { html, nothing, type TemplateResult } from 'lit';
import { variants } from '../../rules/variants.js';
import type { MessageKey } from '../../text/english.js';
import { ruleSentences, tipSentences } from '../../text/how-to-play.js';
import type { View } from '../view.js';

export function helpDialog({ controller, commands, texts }: View): [string, TemplateResult] {
  const rules = controller.table.game?.rules ?? variants.scorpion;
  const list = (keys: MessageKey[]) =>
    html`<ul>
      ${keys.map((key) => html`<li>${texts.get(key)}</li>`)}
    </ul>`;
  const tips = tipSentences(rules);
  const control = `${texts.get('controlKey')}/⌘+`;
  const keys: [keys: string, does: MessageKey, offered?: boolean][] = [
    ['← →', 'keyPiles'],
    ['↑ ↓', 'keyCards'],
    [texts.get('endKeys'), 'keyEnds'],
    [texts.get('enterKey'), 'keyPlay'],
    [texts.get('spaceKey'), 'keyPick'],
    [texts.get('escapeKey'), 'keyCancel'],
    ['A 2–10 J Q K', 'keyRank'],
    ['P', 'keyParent'],
    ['D', 'deal'],
    [`U ${control}Z`, 'undo', commands.offers('undo')],
    [`R ${control}⇧Z`, 'redo', commands.offers('redo')],
    ['H', 'hint', commands.offers('hint')],
    ['C', 'keyColumn'],
    ['M', 'keyMoves'],
    ['S', 'keySummary'],
    ['?', 'rules'],
  ];
  return [
    texts.get('howToPlay', { variant: texts.get(rules.id) }),
    html`${list(ruleSentences(rules))}
      ${
        tips.length
          ? html`<h3>${texts.get('tips')}</h3>
              ${list(tips)}`
          : nothing
      }
      <h3>${texts.get('keys')}</h3>
      <dl class="keys">
        ${keys.map(([names, does, offered = true]) =>
          offered
            ? html`<dt>${names.split(' ').map((name) => html`<kbd>${name}</kbd>`)}</dt>
                <dd>${texts.get(does)}</dd>`
            : nothing,
        )}
      </dl>`,
  ];
}
