import assert from 'node:assert/strict';
import { GameCore } from '../../dist/lib/game/game-core.js';
import { PlayerView } from '../../dist/lib/game/player-view.js';
import { deal, formatMove, legalMoves, parseMove, variants } from '../../dist/lib/rules/index.js';
import { readRecord } from '../../dist/lib/rules/record.js';
import { solve } from '../../dist/lib/solver/index.js';

export const KEY = 'game';
export const HOUR = 3_600_000;

/** Lets all that is waiting on a promise run. */
export const turn = () => new Promise(setImmediate);

/** The names of a storage's items, but for those of ids, which are random. */
export const namesIn = ({ items }) => [...items.keys()].filter((name) => !name.includes(':mark-'));

/** Whether any item has this text in it. */
export const holds = ({ items }, text) => [...items.values()].join().includes(text);

/** A storage that answers at once, and has room for `quota` characters, as `localStorage` does. */
export function memoryStorage(items = new Map()) {
  const storage = {
    items,
    quota: Infinity,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      const size = new Map(items).set(key, text);
      const total = [...size].reduce((sum, [name, { length }]) => sum + name.length + length, 0);
      if (total > storage.quota) throw new DOMException('Full.', 'QuotaExceededError');
      items.set(key, text);
    },
    removeItem: (key) => void items.delete(key),
  };
  return storage;
}

/** A server whose calls wait until the test answers them, in any order, or makes them fail. */
export function slowServer({ atomic } = {}) {
  const { items, getItem, setItem, removeItem } = memoryStorage();
  const updateItem = (key, change) => setItem(key, change(getItem(key)));
  const calls = [];
  const server = { items, calls, log: [] };
  const methods = { getItem, setItem, removeItem, ...(atomic && { updateItem }) };
  for (const [name, method] of Object.entries(methods)) {
    server[name] = (...given) =>
      new Promise((resolve, reject) => {
        server.log.push(`${name} ${given[0]}`);
        calls.push({ name, key: given[0], run: () => method(...given), resolve, reject });
      });
  }
  /** `how`: `well`, `not at all`, or `unheard`, where only the answer is lost. */
  server.answer = async (index, how = 'well') => {
    const [call] = calls.splice(index % calls.length, 1);
    const value = call && how !== 'not at all' && call.run();
    if (how === 'well') call?.resolve(value);
    else call?.reject(new Error('The connection broke.'));
    await turn();
  };
  /** Answers every call but those that are to be `held`, and those that follow from them. */
  server.answerAll = async (held = () => false) => {
    await turn();
    for (let index; (index = calls.findIndex((call) => !held(call))) >= 0;) {
      await server.answer(index);
    }
  };
  return server;
}

let worlds = 0;

/**
 * One browser: its clock, time zone, seeded random numbers and `localStorage`, under a test's
 * control. `storage` is where its tabs save.
 */
export function makeWorld(storage, seed = ++worlds) {
  const localStorage = memoryStorage();
  const world = { storage: storage ?? localStorage, localStorage, zone: 0 };
  world.now = Date.UTC(2027, 0, 15, 12);
  let uptime = 0;
  world.environment = {
    now: () => world.now,
    uptime: () => (uptime = Math.max(uptime, world.now)),
    zone: () => world.zone,
    random: () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff,
    localStorage,
  };
  return world;
}

const lines = new Map();

function lineFor(rules, number) {
  const name = `${rules.id} ${number}`;
  if (!lines.has(name)) lines.set(name, solve(deal(rules, number), { maxPositions: 1e5 }).moves);
  return lines.get(name);
}

/** The first few deals of a variant that can be won. */
export function winnableDeals(variant, count) {
  const found = [];
  for (let number = 1; found.length < count; number++) {
    if (lineFor(variants[variant], number)) found.push(number);
  }
  return found;
}

/** A page with the game on it: a core, driven as the element drives one. */
export class Tab {
  changes = [];

  constructor(world, setup = {}, saving = {}) {
    this.world = world;
    this.setup = setup;
    this.saving = { key: KEY, storage: world.storage, enabled: true, ...saving };
    this.core = new GameCore({ environment: world.environment, freshDeal: () => 'random' });
    this.core.changes.subscribe((change) => this.changes.push(change));
    this.core.setWatched(true);
    this.core.setSaving(this.saving);
    this.ask({});
  }

  get game() {
    return this.core.game;
  }

  /** What is on the table, as `wasp 5 after 2`. */
  get table() {
    const { rules, opening, moveCount } = this.game;
    return `${rules.id} ${opening.date ?? opening.deal} after ${moveCount}`;
  }

  /** What a panel would read. */
  get view() {
    return new PlayerView(this.core);
  }

  get session() {
    return this.core.session;
  }

  /** The codes of those reported so far. */
  async problems() {
    await turn();
    return this.changes.flatMap(({ problem }) => problem?.code ?? []);
  }

  count(type) {
    return this.changes.filter((change) => change.type === type).length;
  }

  /** Changes attributes. */
  ask(changes) {
    this.setup = { ...this.setup, ...changes };
    this.core.setSetup(this.setup);
    this.core.open();
    return this;
  }

  /** Changes `storage-key`, `storage` or `saving`. */
  save(changes) {
    this.saving = { ...this.saving, ...changes };
    this.core.setSaving(this.saving);
    return this.ask({});
  }

  async ready() {
    await this.core.changes.until(() => !this.core.isBusy);
    return this;
  }

  /** With `mirrors` set, the page then copies the game's variant into its attribute. */
  async newGame(options) {
    const started = await this.core.newGame(options);
    if (this.mirrors) this.ask({ variant: this.game.rules.id });
    return started;
  }

  back() {
    this.core.continueGame(this.core.previous.id);
    return this;
  }

  load(record) {
    this.core.load(readRecord(record));
    return this;
  }

  play(moves) {
    for (const move of moves.split(' ')) {
      assert.ok(this.core.session.play(parseMove(move), 'method'), `${move} in ${this.table}`);
    }
    return this;
  }

  /** Makes some legal move, where there is one. */
  playAny(choice = 0) {
    const moves = legalMoves(this.game.position);
    return moves.length ? this.play(formatMove(moves[choice % moves.length])) : this;
  }

  get line() {
    return lineFor(this.game.rules, this.game.opening.deal)?.map(formatMove);
  }

  /** Plays the first moves of a win from the deal, by default all of them. */
  playLine(count) {
    if (this.game.moveCount) this.core.session.restart();
    return this.play(this.line.slice(0, count).join(' '));
  }

  async win(options) {
    await this.newGame(options);
    return this.playLine();
  }

  close() {
    this.core.setWatched(false);
    this.core.pageHidden();
    // A page that has gone makes no more calls.
    this.core.setSaving({ ...this.saving, enabled: false });
    this.core.suspend();
  }

  reload(setup = this.setup) {
    this.close();
    return new Tab(this.world, setup, this.saving);
  }

  /** Asserts some of a variant's statistics. */
  assertFigures(expected, variant = 'scorpion') {
    const figures = this.view.statistics[variant];
    assert.deepEqual(figures, { ...figures, ...expected });
  }
}
