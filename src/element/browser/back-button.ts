import type { ReactiveController } from 'lit';
import type { Services } from '../services.js';

/** TypeScript does not know it yet, and nor does Safari. */
interface CloseWatcher {
  onclose: (() => void) | null;
  destroy(): void;
}

type MaybeWatching = { CloseWatcher?: new () => CloseWatcher } | null;

/** Lets Android's Back close the top layer, in place of leaving the site. */
export class BackButton implements ReactiveController {
  readonly #services: Services;
  #watcher: CloseWatcher | undefined;

  constructor(services: Services) {
    this.#services = services;
    services.host.addController(this);
  }

  hostUpdated(): void {
    const { host, layers } = this.#services;
    if (!layers.shown.length || !host.isConnected) return this.#stop();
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
