import type { ReactiveController } from 'lit';
import type { Services } from '../services.js';
import { holdsFocus } from './focus.js';

/** TypeScript does not know it yet, and nor does Safari. */
interface CloseWatcher {
  onclose: (() => void) | null;
  destroy(): void;
}

type MaybeWatching = { CloseWatcher?: new () => CloseWatcher } | null;

/**
 * Lets Android's Back close the top layer, in place of leaving the site. A watcher takes Escape
 * too, so there is one only while focus is in the game, where Escape is the game's anyway.
 */
export class BackButton implements ReactiveController {
  readonly #services: Services;
  #watcher: CloseWatcher | undefined;

  constructor(services: Services) {
    this.#services = services;
    services.host.addController(this);
    services.host.addEventListener('focusin', () => this.hostUpdated());
    services.host.addEventListener('focusout', () => this.#stop());
  }

  hostUpdated(): void {
    const { host, layers } = this.#services;
    if (!layers.shown.length || !holdsFocus(host)) return this.#stop();
    const Watcher = (host.ownerDocument.defaultView as MaybeWatching)?.CloseWatcher;
    // A result that was on show when the page opened does not stand in the way of leaving it.
    if (this.#watcher || !Watcher || !navigator.userActivation.hasBeenActive) return;
    this.#watcher = new Watcher();
    this.#watcher.onclose = () => {
      this.#watcher = undefined;
      layers.closeTop();
    };
  }

  hostDisconnected(): void {
    this.#stop();
  }

  #stop(): void {
    this.#watcher?.destroy();
    this.#watcher = undefined;
  }
}
