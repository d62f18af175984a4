/** Defines an element, unless another copy of the script has. A server leaves the tag as it is. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document === 'undefined') return;
  if (!customElements.get(tag)) customElements.define(tag, element);
}
