import type { ReactiveController, ReactiveElement } from 'lit';

const UPRIGHT_PHONE = '(orientation: portrait) and (max-width: 600px)';

/** Follows a phone as it turns. */
export class UprightPhone implements ReactiveController {
  /** Kept, as asking a media query can force the page's layout. */
  matches = false;
  readonly #host: ReactiveElement;
  #query: MediaQueryList | undefined;

  readonly #turned = () => {
    this.matches = !!this.#query?.matches;
    this.#host.requestUpdate();
  };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#query = this.#host.ownerDocument.defaultView?.matchMedia(UPRIGHT_PHONE);
    this.#query?.addEventListener('change', this.#turned);
    this.#turned();
  }

  hostDisconnected(): void {
    this.#query?.removeEventListener('change', this.#turned);
  }
}
