import type { MessageKey } from '../text/english.js';
import { remark, type Remark } from '../text/sentences.js';
import type { CommandName } from '../view/commands.js';
import type { Notice, NoticeAction } from '../view/requests.js';

/** A notice's button that runs a command. */
export function commandAction(command: CommandName, label: MessageKey = command): NoticeAction {
  const goesBack = command === 'rewind' || command === 'previous';
  const request = { type: 'command', command } as const;
  return { label, request, ...(goesBack && { icon: 'rewind', shortLabel: 'goBack' }) };
}

/** What a notice has while a search runs. Its button shows only if the search can be stopped. */
export const SEARCHING = { isSearching: true, actions: [commandAction('stop')] };

const THINKING: Notice = { remark: remark('thinking'), waiting: true, lasting: true, ...SEARCHING };
const SHOWING: Notice = { remark: remark('showing'), lasting: true, actions: SEARCHING.actions };

/** What is going on, as far as the notice depends on it. */
export interface Activity {
  readonly autoplay: 'finish' | 'solution' | undefined;
  /** A deal or a verdict is on its way. */
  readonly isWaiting: boolean;
  readonly savingFails: boolean;
}

/** A notice that stands for as long as it is true, unless the player declines it. */
export interface Offer {
  /** The same for as long as it is the same offer. */
  readonly name: string;
  readonly notice: Notice;
  /** Otherwise a move declines it. */
  readonly outlastsMoves: boolean;
}

/** The messages beside the table, of which one is on show. */
export class Notices {
  readonly #say: (words: Remark) => void;
  readonly #changed: () => void;
  #message: Notice | undefined;
  /** It outlasts moves, until the player closes it or saving works again. */
  #warning: { notice: Notice; whileSavingFails: boolean } | undefined;
  #offer: Offer | undefined;
  readonly #offered = new Map<string, 'open' | 'declined'>();

  constructor(say: (words: Remark) => void, changed: () => void) {
    this.#say = say;
    this.#changed = changed;
  }

  /** A game that plays itself comes before a message, a wait, a warning and an offer. */
  onShow({ autoplay, isWaiting, savingFails }: Activity): Notice | undefined {
    if (autoplay) return autoplay === 'solution' ? SHOWING : undefined;
    if (this.#message || isWaiting) return this.#message ?? THINKING;
    if (this.#warning && (savingFails || !this.#warning.whileSavingFails)) {
      return this.#warning.notice;
    }
    return this.#offer?.notice;
  }

  /** Shows and says a message, or takes the current one away. */
  show(notice?: Notice): void {
    this.#message = notice;
    if (notice) this.#say(notice.spoken ?? notice.remark);
    this.#changed();
  }

  warn(notice: Notice, whileSavingFails: boolean): void {
    this.#warning = { notice, whileSavingFails };
    this.#say(notice.remark);
  }

  /** Makes the first of these that has not been declined. A new one takes the place of the message. */
  offer(offers: readonly Offer[]): void {
    const offer = offers.find(({ name }) => this.#offered.get(name) !== 'declined');
    this.#offer = offer;
    if (!offer || this.#offered.has(offer.name)) return;
    this.#offered.set(offer.name, 'open');
    this.#message = undefined;
    this.#say(offer.notice.remark);
  }

  decline(name: string): void {
    this.#offered.set(name, 'declined');
  }

  offerAgain(name: string): void {
    this.#offered.delete(name);
  }

  /** Closes the notice that the player sees, whatever its kind. */
  dismiss(notice: Notice | undefined): void {
    if (notice === this.#warning?.notice) this.#warning = undefined;
    if (notice && notice === this.#offer?.notice) this.decline(this.#offer.name);
    this.show();
  }

  /** Drops what was about cards that have moved. */
  expire(): void {
    if (this.#offer?.outlastsMoves === false) this.decline(this.#offer.name);
    this.#message = undefined;
  }
}
