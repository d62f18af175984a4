import type { ErrorDetail, ScorpionEventMap } from './events.js';

/** Whether a script of the page, inline or deferred, may be still to run. */
function hasScriptsToCome(page: Document): boolean {
  if (page.readyState !== 'interactive') return page.readyState === 'loading';
  const [navigation] = page.defaultView?.performance.getEntriesByType('navigation') ?? [];
  return (navigation as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart === 0;
}

/**
 * Holds events until the state is whole again, and while a listener runs, so that a listener can
 * call any method and every listener still hears the events in order.
 */
export class EventQueue {
  readonly #target: HTMLElement;
  readonly #waiting: Event[] = [];
  #flushing = false;
  #hold: AbortController | undefined;

  constructor(target: HTMLElement) {
    this.#target = target;
  }

  add<Type extends keyof ScorpionEventMap>(
    type: Type,
    detail: ScorpionEventMap[Type]['detail'],
  ): void {
    this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Sends an event that the page can cancel, after those that wait, and says whether it was let be. */
  ask(type: 'scorpion-before-start', detail: ScorpionEventMap[typeof type]['detail']): boolean {
    this.release();
    this.flush();
    const options = { detail, bubbles: true, composed: true, cancelable: true };
    return this.#target.dispatchEvent(new CustomEvent(type, options));
  }

  /** A problem may turn up in the middle of anything, so its event also sends itself. */
  report(code: ErrorDetail['code'], message: string): void {
    console.warn(`<scorpion-solitaire>: ${message}`);
    this.add('scorpion-error', { code, message });
    queueMicrotask(() => this.flush());
  }

  /** Keeps the first events for a script that comes after the element, until `release` at the latest. */
  holdWhilePageLoads(): void {
    const page = this.#target.ownerDocument;
    if (this.#hold || !hasScriptsToCome(page)) return;
    this.#hold = new AbortController();
    const options = { signal: this.#hold.signal };
    const send = () => {
      this.release();
      this.flush();
    };
    page.addEventListener('DOMContentLoaded', send, options);
    page.defaultView?.addEventListener('load', send, options);
  }

  release(): void {
    if (!this.#hold) return;
    this.#hold.abort();
    this.#hold = undefined;
    queueMicrotask(() => this.flush());
  }

  flush(): void {
    if (this.#flushing || this.#hold) return;
    this.#flushing = true;
    for (const event of this.#waiting) this.#target.dispatchEvent(event);
    this.#waiting.length = 0;
    this.#flushing = false;
  }
}
