import { createContext } from '@lit/context';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Rules } from '../rules/variants.js';
import {
  AttributeReader,
  readAttribute,
  rulesOf,
  SETUP,
  type AttributeName,
  type Control,
  type RawAttributes,
} from './attributes.js';
import { Autoplay } from './autoplay.js';
import { Coach } from './coach.js';
import { Dealer } from './dealer.js';
import { EventQueue } from './events.js';
import { Game } from './game.js';
import type { Saved, Settings } from './saved-format.js';
import { describes, setupName } from './setup.js';
import { Shelf } from './shelf.js';
import { Store } from './store.js';
import { Table } from './table.js';

type Host = ReactiveControllerHost & HTMLElement & RawAttributes;

export const rulesContext = createContext<RulesController>(Symbol('scorpion-rules'));

/** Ties the game to its element: to the attributes, and to being connected and in view. */
export class RulesController implements ReactiveController {
  readonly store: Store;
  readonly shelf: Shelf;
  readonly table: Table;
  readonly dealer: Dealer;
  readonly coach: Coach;
  readonly autoplay: Autoplay;
  readonly #host: Host;
  readonly #events: EventQueue;
  readonly #reader = new AttributeReader();
  /** Setup attributes that changed and have not been acted on. */
  readonly #unapplied = new Set<AttributeName>();
  #connection: AbortController | undefined;

  constructor(host: Host) {
    const changed = () => host.requestUpdate();
    this.#host = host;
    this.#events = new EventQueue(host);
    this.store = new Store(this.#events);
    this.shelf = new Shelf(this.store);
    this.table = new Table(this.#events, this.shelf);
    this.dealer = new Dealer(this.table, this.shelf, () => this.settings.newDeals === 'winnable');
    this.coach = new Coach(this.table, changed);
    this.autoplay = new Autoplay(this.table);
    this.table.watchers.push(changed);
    host.addController(this);
  }

  /** The player's choices where the controls offer them, and the page's defaults elsewhere. */
  get settings(): Partial<Settings> {
    const { deck, newDeals = 'winnable' } = this.#reader.values;
    const own = this.store.saved.settings;
    const chosen = this.offers('settings') ? own : {};
    return {
      deck,
      ...chosen,
      newDeals: (this.offers('new') && own.newDeals) || newDeals,
      showWinnable: this.offers('hint') && chosen.showWinnable,
    };
  }

  /** The rules of the game that is being dealt, or else of the one on the table. */
  get rules(): Rules {
    const { dealer, table } = this;
    return (
      dealer.pending?.rules ??
      ((!dealer.nextSetup && table.game?.rules) || rulesOf(this.#reader.values))
    );
  }

  offers(control: Control): boolean {
    return this.#reader.values.controls?.includes(control) ?? true;
  }

  /** Changes the settings or statistics. */
  changeSaved(edit: (saved: Saved) => unknown): void {
    this.readAttributes();
    this.store.change(edit);
    this.#host.requestUpdate();
  }

  /** Throws for an argument that cannot be used. */
  newGame(variant?: unknown, deal?: unknown): Promise<boolean> {
    const id = readAttribute('variant', variant);
    const choice = readAttribute('deal', deal);
    this.readAttributes('replace');
    const rules = !id || id === this.rules.id ? this.rules : rulesOf(this.#reader.values, id);
    this.#host.requestUpdate();
    return this.dealer.newGame(rules, choice);
  }

  /** Throws for a bad record. */
  load(record: unknown): void {
    const game = Game.fromRecord(record);
    this.readAttributes('replace');
    this.dealer.load(game);
  }

  /**
   * Acts on the attributes that changed. Methods call it first, so that changes and calls take
   * effect in the order they were made; with `replace`, the caller is about to supply the game.
   */
  readAttributes(intent?: 'replace'): void {
    const { dealer, table, store } = this;
    const reader = this.#reader;
    const { values } = reader;
    const { changed, failed } = reader.update(this.#host, (message) =>
      this.#events.report('bad-attribute', message),
    );
    for (const name of changed) {
      if (SETUP.includes(name) && !failed.includes(name)) this.#unapplied.add(name);
    }
    const { game } = table;
    const { key: oldKey, saved: oldSaved } = store;
    const key = values.storageKey ?? '';
    if (key !== oldKey) store.open(key);
    const keyArrived = key && key !== oldKey;

    const spoilt = game && failed.some((name) => SETUP.includes(name));
    const setupChanged = !spoilt && changed.some((name) => SETUP.includes(name));
    const wantsGame =
      (!dealer.pending && (!game || dealer.nextSetup)) ||
      (keyArrived && oldKey && game?.started) ||
      (setupChanged &&
        !(game && [...this.#unapplied].every((name) => describes(name, values, game))));

    if (setupChanged) this.#unapplied.clear();
    if (wantsGame) {
      dealer.cancel();
      dealer.nextSetup = setupName(values);
      if (!intent && this.#host.isConnected) dealer.openSetup(values);
    } else if (game?.started && keyArrived) {
      game.tally.counted &&= store.saved === oldSaved;
      this.shelf.keep(game);
    } else if (keyArrived && !intent) {
      dealer.resume();
    }
    if (!wantsGame && setupChanged && game === table.game) {
      dealer.dropSetup();
      // Dropping a shared deal must not displace the game that the plain setup has stored.
      if (values.deal || changed.some((name) => name !== 'deal')) {
        this.shelf.refile(game!, setupName(values));
      }
    }
    // A listener may have changed attributes again.
    if (changed.length && !intent) this.readAttributes();
  }

  hostConnected(): void {
    const { ownerDocument } = this.#host;
    const { signal } = (this.#connection = new AbortController());
    const follow = (event?: Event) => {
      const inView = ownerDocument.visibilityState !== 'hidden' && event?.type !== 'pagehide';
      this.table.setInView(inView);
      if (inView) this.#takeUpStored();
      this.#host.requestUpdate();
    };
    ownerDocument.addEventListener('visibilitychange', follow, { signal });
    for (const type of ['pagehide', 'pageshow']) addEventListener(type, follow, { signal });
    addEventListener('storage', (event) => event.key === this.store.key && follow(), { signal });
    follow();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.table.setInView(false);
    // An element that is only being moved carries on with what it was doing.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.dealer.cancel();
      this.coach.cancel();
      this.autoplay.stop();
    });
  }

  hostUpdate(): void {
    this.readAttributes();
    this.coach.watch(
      this.#host.isConnected && this.offers('status') && !!this.settings.showWinnable,
    );
  }

  #takeUpStored(): void {
    const { game } = this.table;
    const newer = game && !this.dealer.nextSetup && this.shelf.takeNewer(game);
    if (newer) this.table.start(newer, 'resume');
  }
}
