import assert from 'node:assert/strict';
import { describe, it, mock } from 'node:test';
import fc from 'fast-check';
import { exportData, importData } from '../../dist/lib/game/player-files.js';
import {
  HOUR,
  makeWorld,
  memoryStorage,
  slowServer,
  Tab,
  turn,
  winnableDeals,
} from '../support/core.js';
import { dealOf, originOf, VARIANTS, Witness } from './witness.js';

// No started game and no result is ever lost or counted twice, whatever three tabs or devices do.

const DEALS = VARIANTS.map((variant) => winnableDeals(variant, 3));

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
const stepsOf = (...kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds, ...often), fc.nat(2), fc.nat(99), fc.nat(3000)), {
    minLength: 20,
    maxLength: 120,
    size: 'max',
  });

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

/** A visit in which the server answers nothing. Nobody witnesses it, and it must leave no trace. */
async function playWhileDown({ world }, { choice, storage }) {
  if (!storage.calls) return false;
  const others = storage.calls.splice(0);
  const tab = new Tab(world, { deal: DEALS[0][choice % 3] });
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

/** Each account is known by the theme that it has chosen. */
const ACCOUNTS = ['wine', 'paper'];

/** Three tabs of one browser, while the cookie behind their one `storage` changes unseen. */
async function playTwoAccounts(storage, sequence) {
  const world = makeWorld(storage, 1);
  let away = [];
  async function switchAccount() {
    // Only a server can catch a change of account between a read and its write.
    await storage.answerAll();
    const leaving = [...storage.items];
    storage.items.clear();
    for (const [name, text] of away) storage.items.set(name, text);
    away = leaving;
  }
  async function visit(act = () => {}) {
    const tab = new Tab(world);
    await drain(storage);
    act(tab);
    await drain(storage);
    tab.close();
    return tab.core.player;
  }
  for (const theme of ACCOUNTS) {
    await visit(({ core }) => core.player.choose({ theme }));
    await switchAccount();
  }

  // What was on a table, or ended, while a tab showed an account. Before a read, it may be either's.
  const [played, ended, wins] = [new Set(), new Set(), []];
  const note = (facts, { core }, id) => {
    const { theme } = core.player.settings;
    for (const account of theme ? [theme] : ACCOUNTS) facts.add(`${account} ${originOf(id)}`);
  };
  const open = (setup) => {
    const tab = new Tab(world, setup);
    tab.core.changes.subscribe(({ type, game = tab.game }) => {
      if (game) note(played, tab, game.id);
      if (type === 'win' || type === 'give-up') note(ended, tab, game.id);
      if (type === 'win') wins.push([tab.core.player.settings.theme, game.id]);
    });
    return tab;
  };
  const tabs = [open(), open(), open()];
  await drain(storage);
  for (const [name, index, choice, millis] of sequence) {
    const tab = tabs[index];
    world.now += millis;
    if (name === 'switch') await switchAccount();
    if (name === 'reload') tabs[index] = (tab.close(), open(setupFor(choice)));
    const act = ANY_TIME[name] ?? (tab.session && !tab.core.isBusy && IN_PLAY[name]);
    if (act) await act({ tab, choice, storage });
  }
  await drain(storage);

  for (let account = 0; account < ACCOUNTS.length; account++) {
    const { settings, games, results } = await visit();
    const { theme } = settings;
    for (const { id } of games) assert.ok(played.has(`${theme} ${originOf(id)}`), 'a game leaks');
    for (const { id } of results)
      assert.ok(ended.has(`${theme} ${originOf(id)}`), 'a result leaks');
    for (const [, id] of wins.filter(([owner]) => owner === theme)) {
      assert.ok(
        results.some((result) => result.id === id && result.outcome === 'won'),
        'a win is lost',
      );
      Witness.reached.add(`a win of ${theme}`);
    }
    await switchAccount();
  }
}

function holdsFor(steps, play) {
  const property = fc.asyncProperty(steps, async (sequence) => {
    mock.timers.enable({ apis: ['setTimeout'] });
    await play(sequence).finally(() => mock.timers.reset());
  });
  return fc.assert(property, {
    seed: Number(process.env.SEED ?? 9),
    numRuns: Number(process.env.RUNS ?? 40),
    endOnFailure: !process.env.SHRINK,
  });
}

describe('random calls, attribute changes, reloads and tabs', () => {
  const servers = [
    ['on a server with updateItem', () => slowServer({ atomic: true })],
    ['on a server without it', slowServer],
  ];
  for (const [name, makeStorage] of [['in localStorage', memoryStorage], ...servers]) {
    it(`lose nothing and count nothing twice ${name}`, () =>
      holdsFor(stepsOf(...names), (sequence) => playOut(makeStorage(), sequence)));
  }

  for (const [name, makeStorage] of servers) {
    it(`keep two accounts apart, and lose no win of either, ${name}`, () => {
      const steps = stepsOf(...Object.keys(ANY_TIME), 'switch', 'switch', 'reload', 'undo', 'back');
      return holdsFor(steps, (sequence) => playTwoAccounts(makeStorage(), sequence));
    });
  }

  it('have taken every route', () => {
    const routes = [...names, 'give-up', ...ACCOUNTS.map((theme) => `a win of ${theme}`)];
    const missed = routes.filter((name) => !Witness.reached.has(name));
    assert.deepEqual(missed, []);
  });
});
