import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { pilesOf, type PileKind, type Position } from '../rules/position.js';
import { setPixels } from './light-element.js';
import type { Appearance } from './pile.js';

function matTemplate({ rules, layout: { mat }, texts }: Appearance): unknown {
  if (!mat) return nothing;
  const { x: left, y: top, width, height } = mat;
  return html`<div
    class="mat"
    aria-hidden="true"
    data-caption=${mat.hasCaption ? texts.text(`caption-${rules.cellKind}`) : nothing}
    ${ref((element) => element && setPixels(element as HTMLElement, { left, top, width, height }))}
  ></div>`;
}

/** The table with its piles still empty. `Table` puts the cards in them. */
export function tableTemplate(position: Position, appearance: Appearance): TemplateResult {
  const stacks = (kind: PileKind) =>
    pilesOf(position, kind).map(({ id }) => html`<scorpion-pile pile=${id}></scorpion-pile>`);
  const name = appearance.texts.text(position.rules.id);
  return html`<div class="table" role="listbox" aria-label=${name}>
    <div class="tray">
      <div class="band"></div>
      <div class="more above"></div>
      <div class="more below"></div>
      ${matTemplate(appearance)}${stacks('stock')}${stacks('waste')}${stacks('cell')}${stacks('foundation')}
      <div class="confetti"></div>
    </div>
    ${pilesOf(position, 'column').map(
      ({ id }) => html`<scorpion-column part="column" pile=${id}></scorpion-column>`,
    )}
    <i class="probe"></i><i class="probe"></i><i class="probe"></i>
  </div>`;
}
