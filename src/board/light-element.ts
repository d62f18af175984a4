import { LitElement } from 'lit';

/**
 * An element of the board. They all render into the game's one shadow root, so one style sheet
 * serves them and the page can style their parts.
 */
export class LightElement extends LitElement {
  /** Renders any pending change at once. */
  flush(): void {
    this.performUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** Sets properties in pixels. A strict CSP allows this where it blocks `style` attributes. */
export function setPixels(element: HTMLElement, sizes: Record<string, number>): void {
  for (const name in sizes) element.style.setProperty(name, `${sizes[name]}px`);
}
