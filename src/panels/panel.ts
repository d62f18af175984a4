import { consume } from '@lit/context';
import { LitElement, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import type { Texts } from '../text/texts.js';
import { runContext, viewContext } from '../view/context.js';
import type { Run } from '../view/requests.js';
import { addStyles } from '../view/styles.js';
import type { ViewState } from '../view/view-state.js';

/** What a template needs of the panel that renders it. */
export interface PanelHost {
  readonly view: ViewState;
  readonly run: Run;
}

/**
 * A screen beside or over the cards. It reads `view` and asks with `run`. It has no shadow root, so
 * that the page can style its parts and fill its slots: its `styles` join those of the game's root.
 */
export class Panel extends LitElement {
  @consume({ context: viewContext, subscribe: true })
  @state()
  view!: ViewState;

  @consume({ context: runContext })
  run!: Run;

  /** The parts of the view state that it shows. By default any change renders it again. */
  protected readonly shows?: readonly (keyof ViewState)[];

  get texts(): Texts {
    return this.view.texts;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addStyles(this.getRootNode() as ShadowRoot, (this.constructor as typeof Panel).elementStyles);
    this.requestUpdate('view');
  }

  /** Renders any pending change at once, so that focus can move into the result. */
  flush(): void {
    this.performUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override shouldUpdate(changed: PropertyValues<this>): boolean {
    // A panel that has just been closed still hears of the view that closed it.
    if (!this.isConnected) return false;
    const before = changed.get('view');
    if (!this.shows || !before || changed.size > 1) return true;
    return this.shows.some((part) => before[part] !== this.view[part]);
  }
}
