import type { ReactiveElement } from 'lit';
import { AttributeReader, setupOf, type Attributes, type RawAttributes } from './attributes.js';
import { FirstInPage } from './first-in-page.js';
import type { Services } from './services.js';

const defaultKey = new FirstInPage();

/** The one place where the core learns what the page wants: its properties, and a link in its address. */
export class PageSync {
  readonly #host: ReactiveElement & RawAttributes;
  readonly #services: Services;
  readonly #reader: AttributeReader;
  /** The properties that Lit has seen change, and the core has yet to hear of. */
  #changed = new Set<PropertyKey>();

  constructor(host: ReactiveElement & RawAttributes, services: Services) {
    this.#host = host;
    this.#services = services;
    this.#reader = new AttributeReader((fault) => services.events.report('bad-attribute', fault));
  }

  get page(): Attributes {
    return this.#reader.values;
  }

  noteChange(property: PropertyKey): void {
    this.#changed.add(property);
  }

  /** Passes on the properties without dealing for them, which is all that reading stored data needs. */
  passOn(): void {
    const { core } = this.#services;
    const changed = this.#changed;
    this.#changed = new Set();
    this.#reader.read(this.#host, changed);
    const { storageKey: key, storage } = this.page;
    core.setSaving({ key, storage, enabled: this.#saves() });
    // A bad value leaves the game in progress alone.
    if (!this.#reader.setupIsSpoilt || !core.game) core.setSetup(setupOf(this.page));
  }

  /** Puts the game that the page asks for on the table, so that changes and calls act in their order. */
  openGame(): void {
    this.passOn();
    if (!this.#host.isConnected) return;
    this.#services.link.open();
    this.#services.core.open();
  }

  /** A `storage` needs a key of its own, and the default key serves one element of a page. */
  #saves(): boolean {
    const host = this.#host;
    const { saving, storage, storageKey } = this.page;
    const wantsDefault = saving !== 'off' && !storageKey && !storage && host.isConnected;
    if (wantsDefault) return defaultKey.join(this, () => host.requestUpdate());
    defaultKey.leave(this);
    return saving !== 'off' && !!storageKey;
  }
}
