import assert from 'node:assert/strict';
import { describe, it, mock } from 'node:test';
import fc from 'fast-check';
import { exportData, importData } from '../../dist/lib/game/player-files.js';
import { winRate } from '../../dist/lib/game/statistics.js';
import {
  HOUR,
  KEY,
  makeWorld,
  memoryStorage,
  slowServer,
  Tab,
  turn,
  winnableDeals,
} from '../support/core.js';

// No started game and no result is ever lost or counted twice, whatever three tabs or devices do.

const VARIANTS = ['scorpion', 'scorpion-ii'];
const DEALS = VARIANTS.map((variant) => winnableDeals(variant, 3));

const originOf = (id) => id.split('~')[0];
const lineOf = ({ moves, redo }) => [moves, redo].map((part) => (part ? `${part} ` : '')).join('');
const dealOf = ({ rules, opening }) => `${rules.id} ${opening.deal}`;

/** What the player has done, noted apart from the game's own books. */
class Witness {
  /** For each game: its deal, and the lines that nobody has knowingly played over. */
  games = new Map();
  /** For each game that was won: its deal, and the times of its wins. */
  wins = new Map();
  givenUp = [];
  /** The games whose wins were on show when the statistics were erased. */
  erased = new Set();
  /** The routes that the runs have taken, so that none is tested in name only. */
  static reached = new Set();

  watch(tab) {
    let before = tab.game && { id: tab.game.id, record: tab.core.record };
    tab.core.changes.subscribe((change) => {
      const { type } = change;
      if (!tab.game || type === 'update' || type === 'problem') return;
      const { game, record, status } = tab.core;
      const origin = originOf(game.id);
      if (type === 'move') {
        const known = this.games.get(origin) ?? { deal: dealOf(game), lines: [] };
        const kept = known.lines.filter((old) => !lineOf(before.record).startsWith(old));
        this.games.set(origin, { ...known, lines: [...kept, lineOf(record)] });
      }
      if (type === 'win') {
        const seconds = [...(this.wins.get(game.id)?.seconds ?? []), record.seconds];
        this.wins.set(game.id, { deal: dealOf(game), seconds });
        assert.ok(record.assisted || !tab.helped?.has(dealOf(game)), 'help is forgotten');
      }
      if (type === 'give-up') {
        assert.equal(change.game.id, before.id, 'a game off the table is given up');
        this.givenUp.push(before);
      }
      if (type === 'ending' && status === 'won' && this.wins.has(game.id)) {
        assert.ok(this.wins.get(game.id).seconds.includes(record.seconds), 'a win’s time changed');
      }
      Witness.reached.add(type);
      before = { id: game.id, record };
    });
    return tab;
  }

  check({ core, view }) {
    const open = core.player.games.filter(({ state }) => state === 'playing');
    const wonOrigins = new Set([...this.wins.keys()].map(originOf));
    for (const [origin, { lines }] of this.games) {
      if (wonOrigins.has(origin)) continue;
      const kept = [...open, ...this.givenUp].filter(({ id }) => originOf(id) === origin);
      for (const line of lines) {
        const isKept = kept.some(({ record }) => lineOf(record).startsWith(line));
        assert.ok(isKept, `lost: ${line}`);
      }
    }
    for (const { id, outcome } of view.results) {
      const isKnown = outcome === 'won' || this.givenUp.some((game) => game.id === id);
      assert.ok(isKnown, 'ended unseen');
    }
    const wins = [...this.wins].filter(([id]) => !this.erased.has(id));
    for (const [id] of wins) {
      const isKept = view.results.some((result) => result.id === id && result.outcome === 'won');
      assert.ok(isKept, 'a win is lost');
    }

    const sum = (figure) => VARIANTS.reduce((total, id) => total + figure(id), 0);
    const played = sum((id) => view.statistics[id].played);
    assert.ok(played <= this.games.size, 'a game is counted twice');
    const ended = sum((id) => winRate(view, id).ended);
    assert.ok(ended <= view.results.length, 'a game in progress lowers the win rate');
    if (this.hasErased) return;
    const dealsWon = new Set(wins.map(([, { deal }]) => deal));
    const neverWon = [...this.games.values()].filter(({ deal }) => !dealsWon.has(deal));
    assert.equal(
      sum((id) => view.statistics[id].won),
      dealsWon.size,
    );
    assert.ok(played >= neverWon.length + dealsWon.size, 'a game is not counted');
  }
}

const setupFor = (choice) => ({
  variant: VARIANTS[choice % 2],
  deal: [undefined, ...DEALS[choice % 2]][(choice >> 1) % 4],
});

/** What can happen in a tab that has a game. Each gives whether it took its route. */
const IN_PLAY = {
  move: ({ tab, choice }) => tab.playAny(choice),
  undo: ({ tab }) => tab.session.undo(),
  redo: ({ tab }) => tab.session.redo(),
  restart: ({ tab }) => (tab.session.restart(), true),
  win: ({ tab }) => DEALS.flat().includes(tab.game.opening.deal) && tab.line && tab.playLine(),
  load: ({ tab }) =>
    tab.load({ version: 1, variant: 'scorpion', deal: tab.game.opening.deal, moves: '' }),
  playAgain: ({ tab }) => tab.core.playAgain(tab.game.description),
  link: ({ tab, choice }) =>
    tab.core.openLink({ variant: 'scorpion', deal: DEALS[0][choice % 3], difficulty: null }),
  back: ({ tab }) => tab.core.previous && tab.back(),
  newGame({ tab, choice }) {
    tab.mirrors = choice % 3 === 0;
    return tab.newGame(setupFor(choice));
  },
  /** A daily game is never given up, gives up none, and is there again after another variant. */
  async daily({ tab, choice }) {
    const [variant, givenUp] = [VARIANTS[0], tab.count('give-up')];
    tab.ask({ variant, deal: undefined });
    await tab.core.playAgain({
      ...tab.game.description,
      variant,
      deal: DEALS[0][0],
      date: '2027-01-15',
    });
    const { id } = tab.playAny(choice).game;
    assert.equal(tab.ask({ variant: VARIANTS[1] }).ask({ variant }).game.id, id);
    assert.equal(tab.count('give-up'), givenUp);
    return true;
  },
  /** A game that is lost stays lost through going back twice. */
  async backTwice({ tab, choice }) {
    await tab.newGame({ deal: 200 + choice });
    const { id } = tab.playAny().game;
    await tab.newGame({ deal: 300 + choice });
    tab.playAny().back().back();
    const isLost = tab.view.results.some((result) => result.id === id);
    assert.ok(isLost, 'a loss is taken back');
    return true;
  },
  hint({ tab }) {
    tab.session.noteHelp('hint');
    tab.helped = tab.helped ?? new Set();
    return !tab.game.tally.wonBefore && tab.helped.add(dealOf(tab.game));
  },
  pause: ({ tab }) => !tab.game.won && (tab.session.setPaused(true), true),
  erase({ tab, choice, witness }) {
    if (choice > 30) return false;
    const [file, { results }] = [exportData(tab.core.player), tab.view];
    tab.core.player.eraseStatistics();
    witness.hasErased = true;
    for (const { id } of results) witness.erased.add(id);
    for (const other of witness.tabs) other.helped?.clear();
    if (choice % 2) return results.length;
    importData(tab.core.player, file);
    const isRestored = ({ id, outcome }) =>
      tab.core.player.store.data.results.has(`${id} ${outcome}`);
    assert.ok(results.every(isRestored), 'a file is not restored');
    return results.length;
  },
  /** Leaves more than sixty games unfinished. */
  crowd({ tab, choice }) {
    if (choice > 2) return false;
    for (let deal = 101; deal < 163; deal++) tab.ask({ deal }).playAny();
    return true;
  },
  importTooMuch({ tab, storage }) {
    if (storage.calls) return false;
    const file = exportData(tab.core.player);
    const result = { variant: 'scorpion', deal: 9, moveCount: 1, seconds: 1, endedAt: 1 };
    file.history.results = { 'far won': { ...result, note: 'long'.repeat(50_000) } };
    storage.quota = 150_000;
    assert.throws(() => importData(tab.core.player, file), { code: 'no-room' });
    storage.quota = Infinity;
    return true;
  },
  /** The next change writes it all again. */
  wipe({ tab, storage, choice }) {
    if (storage.calls || choice > 30) return false;
    tab.core.refresh();
    storage.items.clear();
    return (
      tab.core.player.choose({ sound: tab.core.player.settings.sound === 'on' ? 'off' : 'on' }) ??
      true
    );
  },
};

const ANY_TIME = {
  attributes: ({ tab, choice }) => tab.ask(setupFor(choice)),
  look: ({ tab }) => (tab.core.pageShown(), tab.core.setWatched(true), true),
  hide: ({ tab }) => (tab.core.setWatched(false), tab.core.pageHidden(), true),
  wait: ({ choice }) => (mock.timers.tick(choice * 10), true),
  answer: async ({ storage, choice }) => (await storage.answer?.(choice), true),
  /** A device that the server never came to know cannot keep changes for it. */
  async fail({ storage, choice }) {
    const call = storage.calls?.[choice % storage.calls.length];
    if (!call || call.key.includes(':mark-')) return false;
    await storage.answer(choice, choice % 2 ? 'not at all' : 'unheard');
    return true;
  },
};

const names = [...Object.keys({ ...IN_PLAY, ...ANY_TIME }), 'reload', 'outage'];
const often = ['move', 'move', 'move', 'win', 'newGame', ...Array(6).fill('answer'), 'wait'];
const steps = fc.array(
  fc.tuple(fc.constantFrom(...names, ...often), fc.nat(2), fc.nat(99), fc.nat(3000)),
  { minLength: 20, maxLength: 120, size: 'max' },
);

async function drain(storage) {
  for (let round = 0; round < 3; round++) {
    await (storage.answerAll?.() ?? turn());
    mock.timers.tick(30_000);
  }
  await storage.answerAll?.();
}

/** The page goes with its writes unmade, once the server knows the device. */
async function reload(tab, setup, { storage, witness }) {
  if (!storage.calls) tab.core.refresh();
  const { game, paused } = tab.core;
  tab.close();
  await storage.answerAll?.(({ key }) => !key.includes(':mark-'));
  const next = witness.watch(new Tab(tab.world, setup));
  await storage.answerAll?.(({ name }) => name !== 'getItem');
  if (!storage.calls && game && next.game.id === game.id) assert.equal(next.core.paused, paused);
  return next;
}

/** A visit in which the server answers nothing, on a device that has played there. */
async function playWhileDown({ world }, { choice, storage, witness }) {
  if (!storage.calls || !world.localStorage.getItem(`${KEY}:v3:account`)) return false;
  await storage.answerAll(({ key }) => !key.includes(':mark-'));
  const others = storage.calls.splice(0);
  const tab = witness.watch(new Tab(world, { deal: DEALS[0][choice % 3] }));
  while (storage.calls.length) await storage.answer(0, 'not at all');
  tab.playLine(choice % 2 ? undefined : 3).close();
  storage.calls.splice(0, Infinity, ...others);
  return true;
}

async function playOut(storage, sequence) {
  // Three devices, whose clocks disagree. With no server, they are tabs of one browser.
  const worlds = [0, 1, 2].map((index) => makeWorld(storage, index + 1));
  worlds[1].now += 2 * HOUR;
  worlds[2].now -= 1500;
  const witness = new Witness();
  const tabs = (witness.tabs = worlds.map((world) => witness.watch(new Tab(world))));
  await drain(storage);
  for (const [name, index, choice, millis] of sequence) {
    const tab = tabs[index];
    for (const world of worlds) world.now += millis;
    const given = { tab, choice, storage, witness };
    if (name === 'reload') tabs[index] = await reload(tab, setupFor(choice), given);
    if (name === 'outage' && (await playWhileDown(tab, given))) Witness.reached.add(name);
    const act = ANY_TIME[name] ?? (tab.session && !tab.core.isBusy && IN_PLAY[name]);
    if (name === 'reload' || (act && (await act(given)))) Witness.reached.add(name);
  }
  await drain(storage);
  // Each device comes back, with what its closed pages left in the outbox.
  for (const world of worlds) {
    const visit = new Tab(world);
    await drain(storage);
    visit.close();
  }
  for (const tab of [...tabs, ...tabs]) {
    tab.core.refresh();
    await drain(storage);
  }
  const settled = new Map(storage.items);
  const newcomer = new Tab(makeWorld(storage, 4));
  for (const tab of tabs) tab.core.refresh();
  await drain(storage);
  assert.deepEqual(storage.items, settled, 'the tabs keep answering each other');
  for (const tab of [newcomer, ...tabs]) {
    witness.check(tab);
    assert.deepEqual(tab.view.statistics, newcomer.view.statistics);
  }
}

describe('random calls, attribute changes, reloads and tabs', () => {
  for (const [name, makeStorage] of [
    ['in localStorage', memoryStorage],
    ['on a server with updateItem', () => slowServer({ atomic: true })],
    ['on a server without it', slowServer],
  ]) {
    it(`lose nothing and count nothing twice ${name}`, async () => {
      const property = fc.asyncProperty(steps, async (sequence) => {
        mock.timers.enable({ apis: ['setTimeout'] });
        await playOut(makeStorage(), sequence).finally(() => mock.timers.reset());
      });
      await fc.assert(property, {
        seed: Number(process.env.SEED ?? 9),
        numRuns: Number(process.env.RUNS ?? 40),
        endOnFailure: !process.env.SHRINK,
      });
    });
  }

  it('have taken every route', () => {
    const missed = [...names, 'give-up'].filter((name) => !Witness.reached.has(name));
    assert.deepEqual(missed, []);
  });
});
