import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Notice, NoticeAction } from '../view/requests.js';
import { button, closeButton, withSource } from './buttons.js';
import type { PanelHost } from './panel.js';

/** A message that needs the room of more letters than this is set small. */
const LONG = 70;

/** The message that stands in for the status line. The live region speaks it, so it is not live. */
export function noticeBar(host: PanelHost, notice: Notice): TemplateResult {
  const { commands, texts } = host.view;
  const words = notice.remark(texts, texts.cardSign);
  const actions = (notice.actions ?? []).filter(
    ({ request }) => request.type !== 'command' || commands.get(request.command)?.enabled,
  );
  const long = words.length * (1 + actions.length / 2) > LONG;
  const question = actions.length > 1;
  const shape = { notice: true, surface: true, searching: !!notice.isSearching, long, question };
  return html`<div class=${classMap(shape)} ?data-waiting=${notice.waiting}>
    <p>${words}</p>
    ${actions.map((action) => actionButton(host, action, !question))}
    ${notice.lasting ? nothing : closeButton(host, () => host.run({ type: 'notify' }))}
  </div>`;
}

/** A lone action is urged. The answers to a question are not: the safe one may be to close it. */
function actionButton({ view, run }: PanelHost, action: NoticeAction, isMain: boolean) {
  const { label, shortLabel, icon, request } = action;
  return button({
    name: request.type === 'command' ? request.command : label,
    label: view.texts.text(label),
    shortLabel: shortLabel && view.texts.text(shortLabel),
    icon,
    look: isMain ? 'primary' : 'secondary',
    onClick: (event) => run(withSource(request, event)),
  });
}
