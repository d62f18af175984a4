import { LitElement } from 'lit';

/**
 * An element inside the game. They all render into the game's one shadow root, so one style sheet
 * serves them, the page can style their parts, and a card costs no root of its own.
 */
export class PartElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Renders any pending change at once, so that a parent can go on to measure the result. */
  flush(): void {
    this.performUpdate();
  }
}

/** `:focus-within` will not do: Safari drops it while its window is not the active one. */
export const holdsFocus = (element: Element): boolean =>
  element.contains((element.getRootNode() as Document).activeElement);

/** Sets custom properties in pixels. A strict CSP allows this where it blocks `style` attributes. */
export function setPixels(element: HTMLElement, sizes: Record<string, number>): void {
  for (const name in sizes) element.style.setProperty(`--${name}`, `${sizes[name]}px`);
}
