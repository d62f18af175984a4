import { boxRules } from '../panels/box.js';
import { TAG } from './find-games.js';

function div(className: string, ...children: Element[]): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  element.append(...children);
  return element;
}

/**
 * Gives a waiting element the size that its game will have. The rules are the game's own, in the
 * shadow root that it will take over, so a page's styles act on both alike.
 */
export function reserveBox(game: Element): void {
  if (game.shadowRoot) return;
  const root = game.attachShadow({ mode: 'open' });
  const frame = div(game.closest('dialog') ? 'frame in-dialog' : 'frame', div('stage'));
  // Only this sheet shows the stand-in, so it vanishes the moment that the game brings its own.
  const standIn = div('stand-in', frame);
  standIn.hidden = true;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${boxRules}.stand-in{display:contents}.frame{background:#8882}`);
  root.adoptedStyleSheets = [sheet];
  root.append(standIn);
  // Lit renders in front of the root's first child, so that has to stay.
  void customElements.whenDefined(TAG).then(() => frame.remove());
}
