/** Something that only one element of a page has: the first to ask, for as long as it wants it. */
export class FirstInPage {
  readonly #queue = new Map<object, () => void>();

  /** Says whether the element is the first. If not, `promoted` tells it when it has become so. */
  join(element: object, promoted: () => void): boolean {
    if (!this.#queue.has(element)) this.#queue.set(element, promoted);
    return this.#isFirst(element);
  }

  leave(element: object): void {
    const wasFirst = this.#isFirst(element);
    this.#queue.delete(element);
    if (wasFirst) this.#queue.values().next().value?.();
  }

  #isFirst(element: object): boolean {
    return this.#queue.keys().next().value === element;
  }
}
