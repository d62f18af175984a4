import type { ReactiveController } from 'lit';
import { namesCardsOf, readLink, type DealLink, type ToBeat } from '../game/deal-link.js';
import type { MessageKey } from '../text/english.js';
import { remark } from '../text/sentences.js';
import { FirstInPage } from './first-in-page.js';
import { mayOpen } from './link-policy.js';
import type { Services } from './services.js';

const readers = new FirstInPage();

/**
 * Opens a shared link in the page's address. The link stays there until its cards are won or leave
 * the table, so a reload finds them again with nothing stored.
 */
export class PageLink implements ReactiveController {
  readonly #services: Services;
  /** The link whose cards are on the table, or on their way. */
  #link: DealLink | undefined;
  /** That link as the address has it. */
  #fragment: string | undefined;
  #addressIsNew = false;
  #owesScroll = false;
  #connection: AbortController | undefined;

  constructor(services: Services) {
    const { core, host } = (this.#services = services);
    host.addController(this);
    core.changes.subscribe(({ type }) => {
      const link = this.#link;
      if (!link || link.puzzles) return;
      if (type === 'win') this.#leaveAddress();
      if (type === 'start' && !namesCardsOf(link, core.game!.description)) this.#forget();
    });
  }

  /** What the sender of the game on the table has set. */
  get toBeat(): ToBeat | undefined {
    const [link, game] = [this.#link, this.#services.core.session?.game];
    return link && game && namesCardsOf(link, game.description) ? link.toBeat : undefined;
  }

  get #view(): Window | null {
    return this.#services.host.ownerDocument.defaultView;
  }

  /** Acts on a link that is new in the address, if this is the page's first game. */
  open(): void {
    const { core, host, layers, page } = this.#services;
    const isFirst = readers.join(this, () => host.requestUpdate());
    if (!this.#view || !isFirst || !this.#addressIsNew) return;
    this.#addressIsNew = false;
    const { hash } = this.#view.location;
    const link = hash === this.#fragment ? undefined : readLink(hash);
    if (!link) return;
    this.#fragment = hash;
    this.#owesScroll = true;
    if (link === 'damaged') return this.#refuse('badLink');
    if (!mayOpen(link, page, core.today)) return this.#refuse('linkNotOffered');
    this.#link = link;
    layers.closeAll();
    if (link.puzzles)
      layers.open('puzzles', {
        puzzles: { rules: core.rulesFor(link.variant), date: `${link.deal}` },
      });
    else
      void core.openLink(link).then((opened) => !opened && this.#link === link && this.#forget());
  }

  leavePage(): void {
    readers.leave(this);
  }

  hostConnected(): void {
    const follow = () => {
      this.#addressIsNew = true;
      this.#services.host.requestUpdate();
    };
    this.#connection = new AbortController();
    this.#view?.addEventListener('hashchange', follow, { signal: this.#connection.signal });
    follow();
  }

  hostUpdated(): void {
    const { host, layers } = this.#services;
    if (this.#link?.puzzles && !layers.shown.some(({ puzzles }) => puzzles)) this.#forget();
    if (this.#owesScroll) host.scrollIntoView({ block: 'nearest' });
    this.#owesScroll = false;
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  #refuse(why: MessageKey): void {
    const { core, notices } = this.#services;
    this.#leaveAddress();
    // The start of the page's own game would take the notice away.
    void core.changes.until(() => !!core.session).then(() => notices.show({ remark: remark(why) }));
  }

  #forget(): void {
    this.#link = undefined;
    this.#leaveAddress();
  }

  #leaveAddress(): void {
    const view = this.#view;
    if (view && view.location.hash === this.#fragment) {
      view.history.replaceState(view.history.state, '', view.location.href.replace(/#.*/, ''));
    }
    this.#fragment = undefined;
  }
}
