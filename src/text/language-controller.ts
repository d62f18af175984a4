import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { plain } from '../rules/typed-text.js';
import type { Messages } from './english.js';
import { LOCALE_EVENT } from './locale-registry.js';
import { Texts } from './texts.js';

type Host = ReactiveControllerHost & HTMLElement & { messages?: Partial<Messages> | null };

/** Keeps an element's texts in step with `lang`, with `messages`, and with languages that load late. */
export class LanguageController implements ReactiveController {
  readonly #host: Host;
  readonly #refresh = () => {
    this.#texts = undefined;
    this.#host.requestUpdate();
  };
  readonly #observer = new MutationObserver(this.#refresh);
  /** The element, then the hosts of the shadow roots that it is in. */
  #hosts: Element[] = [];
  #texts: Texts | undefined;
  #lang: string | undefined;
  #overrides: unknown;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  get texts(): Texts {
    const { lang: own, messages } = this.#host;
    const inherited = this.#hosts.map((host) =>
      host.closest('[lang]:not([lang=""])')?.getAttribute('lang'),
    );
    const lang = plain(
      (typeof own === 'string' && own) || inherited.find(Boolean) || 'en',
    ).replaceAll('_', '-');
    if (lang !== this.#lang || messages !== this.#overrides) this.#texts = undefined;
    this.#lang = lang;
    this.#overrides = messages;
    return (this.#texts ??= new Texts(lang, messages ?? {}));
  }

  hostConnected(): void {
    addEventListener(LOCALE_EVENT, this.#refresh);
    for (let host: Element | undefined = this.#host; host;) {
      const root = host.getRootNode();
      this.#hosts.push(host);
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
      host = root instanceof ShadowRoot ? root.host : undefined;
    }
    this.#refresh();
  }

  hostDisconnected(): void {
    removeEventListener(LOCALE_EVENT, this.#refresh);
    this.#observer.disconnect();
    this.#hosts = [];
  }
}
