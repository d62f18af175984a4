import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { plain, quote } from '../../rules/typed-text.js';
import type { Messages } from '../../text/english.js';
import { LOCALE_EVENT } from '../../text/locale-registry.js';
import { Texts } from '../../text/texts.js';

type Host = ReactiveControllerHost & HTMLElement;

/** Keeps an element's texts in step with `lang`, with `messages`, and with languages that load late. */
export class Language implements ReactiveController {
  readonly #host: Host;
  readonly #refresh = () => {
    this.#texts = undefined;
    this.#host.requestUpdate();
  };
  #observer: MutationObserver | undefined;
  /** The element, then the hosts of the shadow roots that it is in. */
  #hosts: Element[] = [];
  #texts: Texts | undefined;
  #lang: string | undefined;
  #messages: Messages | undefined;
  #reportedLang: string | undefined;
  #isBeingFetched = false;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  /** Gives the texts for the next render, which are the same ones unless something has changed. */
  update(messages: Messages | undefined): Texts {
    const { lang } = this.#host;
    if (lang !== this.#lang || messages !== this.#messages) this.#texts = undefined;
    this.#lang = lang;
    this.#messages = messages;
    if (this.#texts) return this.#texts;
    const wanted = this.#pageLanguage();
    // The lazy script cancels this if it has the language, and fetches that.
    const request = new CustomEvent('scorpion-locale-wanted', { detail: wanted, cancelable: true });
    this.#isBeingFetched = this.#host.isConnected && !dispatchEvent(request);
    return (this.#texts = new Texts(wanted, messages ?? {}, plain(lang) !== ''));
  }

  hostConnected(): void {
    addEventListener(LOCALE_EVENT, this.#refresh);
    addEventListener('load', this.#reportMissing);
    this.#observer = new MutationObserver(() => {
      if (this.#pageLanguage() !== this.#texts?.requested) this.#refresh();
    });
    for (let host: Element | undefined = this.#host; host;) {
      const root = host.getRootNode();
      this.#hosts.push(host);
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
      // `instanceof` would miss a root in another document.
      host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
    }
    this.#refresh();
  }

  hostUpdated(): void {
    this.#reportMissing();
  }

  hostDisconnected(): void {
    removeEventListener(LOCALE_EVENT, this.#refresh);
    removeEventListener('load', this.#reportMissing);
    this.#observer?.disconnect();
    this.#hosts = [];
  }

  /** Once the page's scripts have all run, a language that the element itself names should be there. */
  readonly #reportMissing = () => {
    const { lang } = this.#host;
    if (!lang || lang === this.#reportedLang || document.readyState !== 'complete') return;
    const texts = this.#isBeingFetched ? undefined : this.#texts;
    if (texts?.lang !== 'en' || texts.requested.split('-')[0] === 'en' || this.#messages) return;
    this.#reportedLang = lang;
    console.warn(
      `<scorpion-solitaire>: lang ${quote(lang)} is not loaded, so the game is in English. A language is a script of its own, from dist/locales/.`,
    );
  };

  #pageLanguage(): string {
    const tags = [this.#host, ...this.#hosts].map((host) =>
      plain(host.closest('[lang]:not([lang=""])')?.getAttribute('lang') ?? ''),
    );
    return (tags.find(Boolean) ?? 'en').replaceAll('_', '-');
  }
}
