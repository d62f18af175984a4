import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { icon } from '../../art/icons.js';
import { staticCard } from '../../art/static-card.js';
import {
  ruleSentences,
  scoreSentences,
  tipSentences,
  type Sentences,
} from '../../text/how-to-play.js';
import { commandButton } from '../buttons.js';
import { dialogStyles } from '../dialogs/dialog.styles.js';
import { Panel } from '../panel.js';
import { finishedRun, picturedRules, type Example } from './examples.js';
import { keyList } from './key-list.js';
import { rulesStyles } from './rules.styles.js';

/** The rules of the game on the table in pictures, some tips, and the keys. */
export class RulesPanel extends Panel {
  static override styles = [dialogStyles, rulesStyles];

  protected override readonly shows = ['texts', 'rules', 'settings', 'commands'] as const;

  protected override render(): unknown {
    const { rules, settings, texts, usesKeys } = this.view;
    const [goal] = ruleSentences(rules);
    const label = texts.text('startLesson');
    // The text takes focus, so that it is read from its start and the keys scroll it.
    return html`<div class="how-to-play" tabindex="-1" data-autofocus>
      <div class="goal">
        <span class="whole-run">
          ${finishedRun(rules).map((card) => staticCard(texts, card, 'narrow'))}
        </span>
        <p class="display">${goal ? texts.text(goal) : nothing}</p>
        ${commandButton(this, 'learn', { look: 'primary', icon: 'learn', label })}
      </div>
      <ul class="pictured">
        ${picturedRules(rules, settings).map(
          ({ examples, sentences }) =>
            html`<li>
              <span class="examples">${examples.map((example) => this.#example(example))}</span>
              <p>${sentences.map((sentence) => texts.text(sentence)).join(' ')}</p>
            </li>`,
        )}
      </ul>
      ${this.#points('score', scoreSentences(rules))} ${this.#points('tips', tipSentences(rules))}
      <details ?open=${usesKeys}>
        <summary>${texts.text('keys')}</summary>
        <dl class="keys">${keyList(this.view)}</dl>
      </details>
    </div>`;
  }

  #example({ cards, onOutline, lifted, allowed, look }: Example) {
    const classes = {
      example: true,
      refused: allowed === false,
      ...(lifted && { [`lifts-${lifted}`]: true }),
      ...(look && { [look]: true }),
    };
    return html`<span class=${classMap(classes)}>
      ${onOutline ? html`<span class="outline"></span>` : nothing}
      ${cards.map((card) => staticCard(this.texts, card, 'small'))}
      ${allowed === undefined ? nothing : icon(allowed ? 'check' : 'close')}
    </span>`;
  }

  #points(heading: 'score' | 'tips', sentences: Sentences) {
    const { texts } = this;
    const points = sentences.flatMap((sentence) => (sentence ? texts.text(sentence) : []));
    if (!points.length) return nothing;
    return html`<section class="stack">
      <h3>${texts.text(heading)}</h3>
      <ul class="points">
        ${points.map((point) => html`<li>${point}</li>`)}
      </ul>
    </section>`;
  }
}
