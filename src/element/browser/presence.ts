import type { ReactiveController } from 'lit';
import type { Services } from '../services.js';

/**
 * `visibility: hidden`, a closed `<details>`, midnight and waking from sleep give no event, so a game
 * that is in view looks this often.
 */
const LOOK_MILLIS = 1000;

/** Tells the core whether the player can see the game, and when to read and write its storage. */
export class Presence implements ReactiveController {
  readonly #services: Services;
  readonly #shownAgain: () => void;
  #connection: AbortController | undefined;
  #observers: (ResizeObserver | IntersectionObserver)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pageIsShown = false;
  #isRendered = true;
  #isOnScreen = true;

  constructor(services: Services, shownAgain: () => void) {
    this.#services = services;
    this.#shownAgain = shownAgain;
    services.host.addController(this);
  }

  hostConnected(): void {
    const { core, host } = this.#services;
    const page = host.ownerDocument;
    const view = page.defaultView;
    if (!view) return;
    this.#connection = new AbortController();
    const options = { signal: this.#connection.signal };
    const follow = (event?: Event) => {
      this.#setPageShown(page.visibilityState !== 'hidden' && event?.type !== 'pagehide');
    };
    const followStorage = ({ key }: StorageEvent) => {
      const own = core.saving.key;
      const isOurs = key === null || key === own || key.startsWith(`${own}:`);
      if (!isOurs) return;
      if (this.#pageIsShown) core.refresh();
      else core.mendStorage();
    };
    page.addEventListener('visibilitychange', follow, options);
    view.addEventListener('pagehide', follow, options);
    view.addEventListener('pageshow', (event) => event.persisted && follow(), options);
    view.addEventListener('online', () => core.refresh(), options);
    view.addEventListener('storage', followStorage, options);
    page.addEventListener('fullscreenchange', () => host.requestUpdate(), options);
    this.#observers = [
      new view.ResizeObserver(() => this.#look()),
      new view.IntersectionObserver((entries) => {
        this.#isOnScreen = entries.at(-1)!.isIntersecting;
        this.#look();
      }),
    ];
    for (const observer of this.#observers) observer.observe(host);
    follow();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    this.#setPageShown(false);
  }

  tellCore(): void {
    const { core, layers } = this.#services;
    const isInView = this.#pageIsShown && this.#isOnScreen;
    core.setWatched(isInView && this.#isRendered && !layers.has('dialog', 'review', 'exercise'));
    if (isInView) {
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.#look();
      }, LOOK_MILLIS);
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }

  #setPageShown(isShown: boolean): void {
    const { core, host } = this.#services;
    this.#pageIsShown = isShown;
    this.tellCore();
    if (!isShown) return core.pageHidden();
    core.pageShown();
    this.#shownAgain();
    host.requestUpdate();
  }

  #look(): void {
    const { core, host, view } = this.#services;
    const wasRunning = core.clock?.running;
    // Safari before 17.4 has no `checkVisibility`, and there only a lost box is noticed.
    const isVisible = host.checkVisibility?.({ visibilityProperty: true }) ?? true;
    this.#isRendered = isVisible && host.getClientRects().length > 0;
    this.tellCore();
    if (wasRunning !== core.clock?.running || !view?.player.isCurrent) host.requestUpdate();
  }
}
