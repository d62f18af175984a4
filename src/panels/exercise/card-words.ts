import { html, type TemplateResult } from 'lit';
import { range, SUIT_LETTERS, suitOf } from '../../rules/cards.js';
import type { Remark } from '../../text/sentences.js';
import type { Texts } from '../../text/texts.js';

const escapeForPattern = (text: string) => text.replace(/\W/g, '\\$&');

/** A remark in which each card looks like the corner of one. Screen readers get its spoken form. */
export function withCardChips(texts: Texts, remark: Remark): TemplateResult {
  const marks = range(52).map(texts.cardSign);
  const anyMark = new RegExp(`(${marks.map(escapeForPattern).join('|')})`);
  const chip = (mark: string) => {
    const suit = SUIT_LETTERS[suitOf(marks.indexOf(mark))];
    return html`<bdi class="card-chip suit-${suit}" dir="ltr">${mark}</bdi>`;
  };
  const pieces = remark(texts, texts.cardSign)
    .split(anyMark)
    .map((piece, index) => (index % 2 ? chip(piece) : piece));
  return html`<span aria-hidden="true">${pieces}</span>
    <span class="unseen">${remark(texts, texts.cardName)}</span>`;
}
