import { html, nothing, type TemplateResult } from 'lit';
import { MAX_DEAL } from '../../rules/deal.js';
import { readDealNumber } from '../../rules/typed-text.js';
import { VARIANT_IDS } from '../../rules/variants.js';
import type { MessageKey } from '../../text/english.js';
import { commandButton, type View } from '../view.js';

// There is no <form>: a sandboxed frame would refuse to submit it.
function startGame({ controller, feedback, texts }: View, fields: Element): void {
  const field = (selector: string) => fields.querySelector<HTMLInputElement>(selector);
  const kind = field('[name=kind]:checked')?.value;
  const typed = field('[name=number]');
  const number = readDealNumber(typed?.value);
  if (kind === 'number' && !number) {
    const problem = texts.get('badDealNumber', { max: MAX_DEAL });
    field('.problem')!.textContent = problem;
    typed!.ariaInvalid = 'true';
    typed!.focus();
    return feedback.say(() => problem);
  }
  if ((kind === 'winnable' || kind === 'random') && kind !== controller.settings.newDeals) {
    controller.changeSaved(({ settings }) => (settings.newDeals = kind));
  }
  feedback.open();
  void controller.newGame(
    field('select')?.value,
    kind === 'number' ? number : kind === 'daily' ? kind : null,
  );
}

export function newGameDialog(view: View): [string, TemplateResult] {
  const { controller, texts } = view;
  const current = controller.table.game?.rules.id;
  const fieldsOf = ({ target }: Event) => (target as Element).closest('.fields')!;
  const start = (event: Event) => startGame(view, fieldsOf(event));
  const startOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    start(event);
  };
  const chooseNumber = (event: Event) =>
    (fieldsOf(event).querySelector<HTMLInputElement>('[value=number]')!.checked = true);
  const kind = (value: string, label: MessageKey) =>
    html`<label>
      <input
        type="radio"
        name="kind"
        value=${value}
        ?checked=${value === controller.settings.newDeals}
      />${texts.get(label)}
    </label>`;
  const variantField = html`<label class="variant">
    ${texts.get('variant')}
    <select>
      ${VARIANT_IDS.map((id) => html`<option value=${id} ?selected=${id === current}>${texts.get(id)}</option>`)}
    </select>
  </label>`;
  const dealFields = html`${kind('winnable', 'winnableDeal')}${kind('random', 'randomDeal')}${kind('daily', 'dailyDeal')}
    <div class="numbered">
      ${kind('number', 'dealNumber')}
      <input
        name="number"
        inputmode="numeric"
        autocomplete="off"
        aria-label=${texts.get('dealNumber')}
        aria-describedby="problem"
        @input=${chooseNumber}
      />
    </div>
    <p class="problem" id="problem"></p>`;
  return [
    texts.get('newGame'),
    html`<div class="fields" @keydown=${startOnEnter}>
      ${controller.offers('variant') ? variantField : nothing}
      ${controller.offers('new') ? dealFields : nothing}
      <div class="actions">
        <button type="button" part="button" data-command="play" @click=${start}>
          ${texts.get('play')}
        </button>
        ${controller.shelf.previous ? commandButton(view, 'backToPrevious') : nothing}
      </div>
    </div>`,
  ];
}
