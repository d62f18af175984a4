import type { ErrorDetail, ScorpionEventMap } from './events.js';

/** Whether a script of the page, inline or deferred, may be still to run. */
function hasScriptsToCome(page: Document): boolean {
  if (page.readyState !== 'interactive') return page.readyState === 'loading';
  const [navigation] = page.defaultView?.performance.getEntriesByType('navigation') ?? [];
  return (navigation as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart === 0;
}

/**
 * Sends events only while the state is whole: at the end of a call or request, or else in a
 * microtask. So a listener can call any method, and every listener hears the events in order.
 */
export class EventQueue {
  readonly #target: HTMLElement;
  readonly #hasChanged: () => boolean;
  readonly #waiting: Event[] = [];
  #isSending = false;
  #isDue = false;
  #hold: AbortController | undefined;

  /** `hasChanged` says whether `scorpion-change` has had cause since it was last asked. */
  constructor(target: HTMLElement, hasChanged: () => boolean) {
    this.#target = target;
    this.#hasChanged = hasChanged;
  }

  add<Type extends keyof ScorpionEventMap>(
    type: Type,
    detail: ScorpionEventMap[Type]['detail'],
  ): void {
    this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    this.sendSoon();
  }

  report(code: ErrorDetail['code'], message: string): void {
    console.warn(`<scorpion-solitaire>: ${message}`);
    this.add('scorpion-error', { code, message });
  }

  /** Sends an event that the page can cancel, after those that wait, and says whether it was let be. */
  ask(type: 'scorpion-before-start', detail: ScorpionEventMap[typeof type]['detail']): boolean {
    this.sendAfter(() => this.release());
    const options = { detail, bubbles: true, composed: true, cancelable: true };
    return this.#target.dispatchEvent(new CustomEvent(type, options));
  }

  /** Does some work, and sends its events before it returns. */
  sendAfter<Result>(work: () => Result): Result {
    const result = work();
    if (this.#hasChanged()) this.add('scorpion-change', null);
    if (this.#isSending || this.#hold) return result;
    this.#isSending = true;
    for (const event of this.#waiting) this.#target.dispatchEvent(event);
    this.#waiting.length = 0;
    this.#isSending = false;
    return result;
  }

  sendSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => this.sendAfter(() => (this.#isDue = false)));
  }

  /** Keeps the first events for a script that comes after the element, until `release` at the latest. */
  holdWhilePageLoads(): void {
    const page = this.#target.ownerDocument;
    if (this.#hold || !hasScriptsToCome(page)) return;
    this.#hold = new AbortController();
    const options = { signal: this.#hold.signal };
    page.addEventListener('DOMContentLoaded', () => this.release(), options);
    page.defaultView?.addEventListener('load', () => this.release(), options);
  }

  release(): void {
    this.#hold?.abort();
    this.#hold = undefined;
    this.sendSoon();
  }
}
