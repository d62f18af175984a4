export const TAG = 'scorpion-solitaire';

/**
 * Calls `found` with each game that is in the page or is added to it, before that is first painted,
 * until the tag is defined. It looks in open shadow roots too, and may name a game more than once.
 */
export function findGames(found: (game: Element) => void): void {
  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(search);
  });

  function watch(root: Document | ShadowRoot | null): void {
    if (!root || customElements.get(TAG)) return;
    observer.observe(root, { childList: true, subtree: true });
    root.childNodes.forEach(search);
  }

  function search(node: Node): void {
    if (node instanceof Element) [node, ...node.querySelectorAll('*')].forEach(inspect);
  }

  function inspect(element: Element): void {
    const { localName, shadowRoot } = element;
    if (localName === TAG) found(element);
    else if (shadowRoot) watch(shadowRoot);
    // A component gets its shadow root only once it is defined.
    else if (localName.includes('-') && !element.matches(':defined')) {
      void customElements.whenDefined(localName).then(() => watch(element.shadowRoot));
    }
  }

  watch(document);
  void customElements.whenDefined(TAG).then(() => observer.disconnect());
}
