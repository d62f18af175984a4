import type { ReactiveController } from 'lit';
import { Panel } from '../../panels/panel.js';
import type { Services } from '../services.js';

const focus = (element: HTMLElement | null | undefined) => element?.focus({ preventScroll: true });

const isShown = (element: Element) =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';

/** `:focus-within` will not do: Safari drops it while its window is not the active one. */
export const holdsFocus = (host: Element): boolean =>
  host.contains((host.getRootNode() as Document).activeElement);

function focusedIn(root: DocumentOrShadowRoot): Element | null {
  const inner = root.activeElement?.shadowRoot;
  return (inner && focusedIn(inner)) ?? root.activeElement;
}

/** Renders the panels now, each before those that it holds, so that focus can move into them. */
function flushPanels(parent: ParentNode): void {
  for (const child of parent.children) {
    if (child instanceof Panel) child.flush();
    if (child.localName !== 'scorpion-board') flushPanels(child);
  }
}

/**
 * Takes focus into whatever opens, and brings it back afterwards, so that it stays in the game
 * through every render. It takes focus from the page only for a dialog that the player asked for.
 */
export class FocusKeeper implements ReactiveController {
  readonly #services: Services;
  #hadFocus = false;
  /** What had focus before anything was open: one of the game's buttons, or of the page's. */
  #opener: HTMLElement | null | undefined;
  /** The names of what was on top, and of all that was open, at the last render. */
  #layer: string | undefined;
  #open: readonly string[] = [];

  constructor(services: Services) {
    const { host, layers } = services;
    this.#services = services;
    host.addController(this);
    const follow = (event: Event) => {
      const button = (event.composedPath()[0] as Element).closest('button');
      // Safari does not focus a button that is clicked.
      if (event.isTrusted) focus(button);
      if (!button) layers.close('menu');
    };
    for (const type of ['click', 'keyup']) host.addEventListener(type, follow, true);
  }

  get #root(): ShadowRoot {
    return this.#services.host.renderRoot as ShadowRoot;
  }

  get #holdsFocus(): boolean {
    return holdsFocus(this.#services.host);
  }

  hostUpdate(): void {
    this.#hadFocus = this.#holdsFocus;
    if (!this.#layer) this.#opener = this.#root.activeElement?.closest('button');
  }

  hostUpdated(): void {
    const { core, layers } = this.#services;
    const top = layers.shown.at(-1);
    const name = top?.name ?? (core.paused ? 'pause' : undefined);
    const changed = name !== this.#layer;
    const wasOpen = this.#open;
    this.#layer = name;
    this.#open = layers.shown.map((layer) => layer.name);
    if (!changed && (!this.#hadFocus || this.#holdsFocus)) return;
    if (!this.#hadFocus && top && top.kind !== 'ending' && !wasOpen.includes(top.name)) {
      this.#takeFromPage();
    }
    if (this.#hadFocus) this.#place(name);
  }

  /** Typing in the page's field is a user activation too, but asks for nothing. */
  #takeFromPage(): void {
    const active = focusedIn(this.#services.host.ownerDocument);
    if (!navigator.userActivation.isActive || active?.matches(':read-write')) return;
    this.#hadFocus = true;
    this.#opener = active as HTMLElement | null;
  }

  #place(name: string | undefined): void {
    flushPanels(this.#root);
    const layer = name && this.#root.querySelector<HTMLElement>(`[data-layer=${name}]`);
    if (layer) this.#enter(layer);
    else if (this.#isLost) focus(this.#opener);
    if (this.#isLost && !this.#isBackInPage) this.#focusBoard();
  }

  get #isBackInPage(): boolean {
    const { ownerDocument } = this.#services.host;
    const active = focusedIn(ownerDocument);
    return !this.#holdsFocus && active === this.#opener && active !== ownerDocument.body;
  }

  /** A button that has just been hidden holds focus until the next frame. */
  get #isLost(): boolean {
    const active = this.#root.activeElement;
    return !this.#holdsFocus || (!!active && !isShown(active));
  }

  #enter(layer: HTMLElement): void {
    const wanted = layer.dataset.layer === 'more' ? 'button' : '[data-autofocus]';
    const first = [...layer.querySelectorAll<HTMLElement>(wanted)].find(isShown);
    // An exercise is played on the cards.
    if (first || layer.hasAttribute('tabindex')) focus(first ?? layer);
    else this.#focusBoard();
  }

  #focusBoard(): void {
    const board = this.#root.querySelector('scorpion-board');
    board?.flush();
    board?.focusCursor();
  }
}
