import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isObject } from '../rules/record.js';
import type { Messages } from './english.js';
import { LOCALE_EVENT } from './locale-registry.js';
import { Texts } from './texts.js';

type Host = ReactiveControllerHost & HTMLElement & { messages?: Partial<Messages> | null };

/** The element, then the hosts of the shadow roots that it is in. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? hostsOf(root.host) : [])];
}

/** Keeps an element's texts in step with `lang`, with `messages`, and with languages that load late. */
export class LanguageController implements ReactiveController {
  readonly #host: Host;
  readonly #observer = new MutationObserver(() => this.#host.requestUpdate());
  #texts: Texts | undefined;
  #lang: string | undefined;
  #overrides: unknown;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  get texts(): Texts {
    const { lang: own, messages } = this.#host;
    const lang =
      String(own ?? '').trim() ||
      hostsOf(this.#host)
        .map((host) => host.closest('[lang]:not([lang=""])')?.getAttribute('lang'))
        .find(Boolean) ||
      'en';
    if (lang !== this.#lang || messages !== this.#overrides) this.#texts = undefined;
    this.#lang = lang;
    this.#overrides = messages;
    return (this.#texts ??= new Texts(lang, isObject(messages) ? messages : {}));
  }

  hostConnected(): void {
    addEventListener(LOCALE_EVENT, this);
    for (const host of hostsOf(this.#host)) {
      this.#observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    this.handleEvent();
  }

  hostDisconnected(): void {
    removeEventListener(LOCALE_EVENT, this);
    this.#observer.disconnect();
  }

  handleEvent(): void {
    this.#texts = undefined;
    this.#host.requestUpdate();
  }
}
