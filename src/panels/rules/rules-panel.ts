import { html, nothing } from 'lit';
import { buildsOn } from '../../rules/building.js';
import { KING, makeCard, range, type Card } from '../../rules/cards.js';
import type { Rules } from '../../rules/variants.js';
import type { MessageKey } from '../../text/english.js';
import { ruleSentences, tipSentences, type Sentences } from '../../text/how-to-play.js';
import { dialogStyles } from '../dialogs/dialog.styles.js';
import { Panel } from '../panel.js';
import { cardGroup } from '../pictures.js';
import { rulesStyles } from './rules.styles.js';

/** A king, queen and jack that build on each other, in as many suits as the rules allow. */
function exampleRun(rules: Rules): Card[] {
  const run = [makeCard(KING, 2)];
  for (const rank of [KING - 1, KING - 2]) {
    const fitting = range(4)
      .map((suit) => makeCard(rank, suit))
      .filter((card) => buildsOn(rules, card, run[run.length - 1]));
    run.push(fitting[run.length === 1 ? 0 : fitting.length - 1]);
  }
  return run;
}

/** The rules of the game on the table, some tips, and the keys. */
export default class RulesPanel extends Panel {
  static override styles = [dialogStyles, rulesStyles];

  protected override render(): unknown {
    const { texts } = this;
    const { rules } = this.view;
    const [goal, ...sentences] = ruleSentences(rules);
    const tips = tipSentences(rules);
    return html`<div class="goal">
        ${cardGroup(texts, 'column-of-cards', exampleRun(rules))}
        <p class="display">${goal ? texts.text(goal) : nothing}</p>
      </div>
      ${this.#list(sentences)}
      ${
        tips.some(Boolean)
          ? html`<section class="stack">
              <h3>${texts.text('tips')}</h3>
              ${this.#list(tips)}
            </section>`
          : nothing
      }
      <section class="stack">
        <h3>${texts.text('keys')}</h3>
        <dl class="keys">${this.#keys()}</dl>
      </section>`;
  }

  #list(keys: Sentences) {
    return html`<ul class="points">
      ${keys.map((key) => (key ? html`<li>${this.texts.text(key)}</li>` : nothing))}
    </ul>`;
  }

  #keys() {
    const { commands, texts } = this.view;
    const [home, end, enter, space, escape, control] = range(6).map((index) =>
      texts.word('keyNames', index),
    );
    const keys: Partial<Record<MessageKey, string[] | false>> = {
      keyPiles: ['←', '→'],
      keyCards: ['↑', '↓'],
      keyEnds: [home, end],
      keyPlay: [enter],
      keyPick: [space],
      keyCancel: [escape],
      keyRank: ['A', '2–10', 'J', 'Q', 'K'],
      keyParent: ['P'],
      deal: ['D'],
      undo: commands.has('undo') && ['U', `${control}+Z`, '⌘Z'],
      redo: commands.has('redo') && ['R', `${control}+Y`, '⇧⌘Z'],
      hint: commands.has('hint') && ['H'],
      keyColumn: ['C'],
      keyMoves: ['M'],
      keySummary: ['S'],
      rules: ['?'],
    };
    return Object.entries(keys).map(([does, names]) =>
      names
        ? html`<dt>${names.map((name) => [html`<kbd dir="ltr">${name}</kbd>`, ' '])}</dt>
            <dd>${texts.text(does as MessageKey)}</dd>`
        : nothing,
    );
  }
}
