import { html, nothing } from 'lit';
import { range } from '../../rules/cards.js';
import type { MessageKey } from '../../text/english.js';
import { ruleSentences, tipSentences, type Sentences } from '../../text/how-to-play.js';
import type { View } from '../view.js';

export function helpDialog({ controller, texts }: View) {
  const list = (keys: Sentences) =>
    html`<ul>
      ${keys.map((key) => (key ? html`<li>${texts.text(key)}</li>` : nothing))}
    </ul>`;
  const tips = tipSentences(controller.rules);
  const [home, end, enter, space, escape, control] = range(6).map((index) =>
    texts.word('keyNames', index),
  );
  const keys: Partial<Record<MessageKey, string | false>> = {
    keyPiles: '← →',
    keyCards: '↑ ↓',
    keyEnds: `${home}, ${end}`,
    keyPlay: enter,
    keyPick: space,
    keyCancel: escape,
    keyRank: 'A, 2–10, J, Q, K',
    keyParent: 'P',
    deal: 'D',
    undo: controller.offers('undo') && `U, ${control}+Z, ⌘Z`,
    redo: controller.offers('redo') && `R, ${control}+Y, ⇧⌘Z`,
    hint: controller.offers('hint') && 'H',
    keyColumn: 'C',
    keyMoves: 'M',
    keySummary: 'S',
    rules: '?',
  };
  return html`${list(ruleSentences(controller.rules))}
    ${
      tips.some(Boolean)
        ? html`<h3>${texts.text('tips')}</h3>
            ${list(tips)}`
        : nothing
    }
    <h3>${texts.text('keys')}</h3>
    <dl class="keys">
      ${Object.entries(keys).map(([does, names]) =>
        names
          ? html`<dt>${names}</dt>
              <dd>${texts.text(does as MessageKey)}</dd>`
          : nothing,
      )}
    </dl>`;
}
