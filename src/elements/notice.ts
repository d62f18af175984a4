import { html, nothing } from 'lit';
import { button, commandButton, type View } from './view.js';

/** The message at the foot of the table. The live region speaks it, so it is not live itself. */
export function noticeBar(view: View) {
  const { feedback, texts } = view;
  const notice = feedback.shownNotice;
  if (!notice || feedback.dialog) return nothing;
  return html`<div class="notice" ?data-waiting=${notice !== feedback.notice && !notice.action}>
    <p>${notice.remark(texts, texts.cardMark)}</p>
    ${notice.action && commandButton(view, notice.action)}
    ${notice === feedback.notice ? button(view, 'close', () => feedback.show(), 'close') : nothing}
  </div>`;
}
