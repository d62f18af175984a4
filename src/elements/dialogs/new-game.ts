import { html, nothing } from 'lit';
import { MAX_DEAL } from '../../rules/deal.js';
import { readDealNumber } from '../../rules/typed-text.js';
import { VARIANT_IDS } from '../../rules/variants.js';
import { remark } from '../../text/sentences.js';
import { button, commandButton, type View } from '../view.js';

const KINDS = ['winnable', 'random', 'daily', 'number'] as const;

const field = ({ target }: Event, selector: string) =>
  (target as Element).closest('dialog')!.querySelector<HTMLInputElement>(selector);

// There is no <form>: a sandboxed frame would refuse to submit it.
export function newGameDialog(view: View) {
  const { controller, feedback, texts } = view;
  const start = (event: Event) => {
    const kind = field(event, '[name=kind]:checked')?.value;
    const typed = field(event, '[name=number]');
    const deal = kind === 'number' ? readDealNumber(typed!.value) : kind === 'daily' ? kind : null;
    if (deal === undefined) {
      field(event, '#problem')!.textContent = texts.text('badNumber', { count: MAX_DEAL });
      typed!.ariaInvalid = 'true';
      typed!.focus();
      return feedback.say(remark('badNumber', MAX_DEAL));
    }
    if ((kind === 'winnable' || kind === 'random') && kind !== controller.settings.newDeals) {
      controller.changeSaved(({ settings }) => (settings.newDeals = kind));
    }
    feedback.open();
    void controller.newGame(field(event, 'select')?.value, deal);
  };
  const startOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    start(event);
  };
  const variantField = html`<label>
    ${texts.text('variant')}
    <select>
      ${VARIANT_IDS.map((id) => html`<option value=${id} ?selected=${id === controller.rules.id}>${texts.text(id)}</option>`)}
    </select>
  </label>`;
  const dealFields = html`<div class="kinds" @keydown=${startOnEnter}>
      ${KINDS.map(
        (kind) =>
          html`<label>
            <input
              type="radio"
              name="kind"
              value=${kind}
              ?checked=${kind === controller.settings.newDeals}
            />${texts.text(`${kind}Deal`)}
          </label>`,
      )}
      <input
        name="number"
        inputmode="numeric"
        aria-label=${texts.text('numberDeal')}
        aria-describedby="problem"
        @input=${(event: Event) => (field(event, '[value=number]')!.checked = true)}
      />
    </div>
    <b id="problem"></b>`;
  return html`${controller.offers('variant') ? variantField : nothing}
    ${controller.offers('new') ? dealFields : nothing}
    <div class="actions">
      ${button(view, 'play', start)}${controller.shelf.previous && commandButton(view, 'previous')}
    </div>`;
}
