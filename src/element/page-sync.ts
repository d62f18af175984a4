import type { ReactiveController, ReactiveElement } from 'lit';
import { readLink } from '../game/deal-link.js';
import { remark } from '../text/sentences.js';
import { AttributeReader, setupOf, type Attributes, type RawAttributes } from './attributes.js';
import { FirstInPage } from './first-in-page.js';
import { mayOpen } from './link-policy.js';
import type { Services } from './services.js';

const defaultKey = new FirstInPage();
const shareLinks = new FirstInPage();

/** The one place where the core learns what the page wants: its properties, and a link in its address. */
export class PageSync implements ReactiveController {
  readonly #host: ReactiveElement & RawAttributes;
  readonly #services: Services;
  readonly #reader: AttributeReader;
  /** The properties that Lit has seen change, and the core has yet to hear of. */
  #changed = new Set<PropertyKey>();
  #addressIsNew = false;
  #connection: AbortController | undefined;

  constructor(host: ReactiveElement & RawAttributes, services: Services) {
    this.#host = host;
    this.#services = services;
    this.#reader = new AttributeReader((fault) => services.events.report('bad-attribute', fault));
    host.addController(this);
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
    do {
      this.passOn();
      if (!this.#host.isConnected) return;
      this.#takeLink();
      this.#services.core.open();
      // A listener may have changed properties again.
    } while (this.#changed.size);
  }

  /** Hands on to the next element what only the page's first has. */
  leavePage(): void {
    shareLinks.leave(this);
    this.passOn();
  }

  hostConnected(): void {
    const follow = () => {
      this.#addressIsNew = true;
      this.#host.requestUpdate();
    };
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#host.ownerDocument.defaultView?.addEventListener('hashchange', follow, { signal });
    follow();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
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

  #takeLink(): void {
    const { core, layers, notices } = this.#services;
    const view = this.#host.ownerDocument.defaultView;
    const isFirst = shareLinks.join(this, () => this.#host.requestUpdate());
    if (!view || !isFirst || !this.#addressIsNew) return;
    this.#addressIsNew = false;
    const link = readLink(view.location.hash);
    if (!link) return;
    view.history.replaceState(view.history.state, '', view.location.href.replace(/#.*/, ''));
    if (link === 'damaged') {
      // The start of the page's own game would take the notice away.
      void core.changes
        .until(() => !!core.session)
        .then(() => notices.show({ remark: remark('badLink') }));
    } else if (mayOpen(link, this.page, core.today)) {
      layers.closeAll();
      void core.openLink(link);
    }
  }
}
