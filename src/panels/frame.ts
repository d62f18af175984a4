import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { dialogOn, isMenuOpen, layerAtTable } from '../view/layers.js';
import { dialog } from './dialogs/dialog.js';
import { layerElement } from './layer-element.js';
import { noticeBar } from './notice.js';
import type { PanelHost } from './panel.js';
import { pauseCover } from './pause.js';
import { finishButton, statusLine } from './status-line.js';
import { toolbar } from './toolbar.js';
import { welcome } from './welcome.js';

/**
 * Everything that the element shows, around its board. The frame measures the width, the stage
 * takes its height from that, and the layout arranges itself by both.
 */
export function frame(host: PanelHost, board: unknown): TemplateResult {
  const { game, layers, look, notice, page, settings, texts } = host.view;
  const [onTop, atTable] = [dialogOn(layers), layerAtTable(layers)];
  const exercising = atTable?.kind === 'exercise';
  const paused = !!game?.paused && !exercising;
  const covered = onTop?.kind === 'dialog' || (onTop?.name === 'won' && !notice);
  const shownNotice = notice && !paused && !covered ? noticeBar(host, notice) : undefined;
  const firstScreen = shownNotice || atTable ? undefined : welcome(host);
  const message = shownNotice ?? firstScreen;
  const appearance = {
    frame: true,
    'four-color': settings.deck === 'four-color',
    'large-print': settings.largePrint,
    'over-page': look.overridesPage,
    'in-dialog': page.inDialog,
  };
  const arrangement = {
    layout: true,
    below: page.toolbar === 'bottom',
    'left-handed': settings.leftHanded,
    'menu-open': isMenuOpen(layers),
    beside: !!atTable,
    exercising,
    paused,
    covered,
  };
  return html`<div
    class=${classMap(appearance)}
    data-theme=${look.theme}
    lang=${texts.lang}
    dir=${directionOf(texts.lang)}
  >
    <div class="stage">
      <div class=${classMap(arrangement)}>
        ${exercising ? nothing : toolbar(host)}
        <div class=${message ? 'strip telling' : 'strip'}>
          ${exercising || firstScreen ? nothing : statusLine(host, !!message)}${message}
          ${finishButton(host)}
        </div>
        ${board} ${paused ? pauseCover(host) : nothing}
        ${atTable && keyed(atTable.kind === 'review' && game?.position, layerElement(atTable))}
        ${onTop && dialog(host, onTop)}
      </div>
    </div>
    <div class="speech unseen" role="status" aria-live="polite"></div>
  </div>`;
}

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(-|$)/;

const directionOf = (lang: string) => (RIGHT_TO_LEFT.test(lang) ? 'rtl' : 'ltr');
