import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { deal, formatMove, variants } from 'scorpion-solitaire/rules';
import { dailyDeal, solve } from 'scorpion-solitaire/solver';
import { PUZZLE } from '../../example/public/puzzle.js';
import { serverStorage } from '../../example/public/server-storage.js';
import { ROOT } from '../../scripts/setup/commands.js';
import { startExample } from '../support/example-server.js';
import { startProxy } from './support/proxy.js';

const SCRIPT = join(ROOT, 'example/server.js');

/** The site's evening, when UTC is already a day ahead. */
const NOW = '2027-01-16T02:00:00Z';
const TODAY = '2027-01-15';

function winOf(date) {
  const { variant, difficulty } = PUZZLE;
  const number = dailyDeal(variants[variant], date, { difficulty });
  const moves = solve(deal(variants[variant], number)).moves.map(formatMove).join(' ');
  return { version: 1, variant, deal: number, date, moves, seconds: 100, undos: 0 };
}

describe('the example’s server, behind a proxy that weakens ETags', { timeout: 120_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'scorpion-example-'));
  const nodeFetch = fetch;
  const win = winOf(TODAY);
  let server, proxy;

  const start = (port) => startExample(SCRIPT, folder, { port, now: NOW });

  before(async () => {
    server = await start();
    proxy = await startProxy(server.url);
    // The page's own storage code runs here, and its addresses are relative.
    globalThis.fetch = (path, options) => nodeFetch(new URL(path, proxy.url), options);
  });

  after(async () => {
    globalThis.fetch = nodeFetch;
    proxy?.close();
    await server?.stop();
    rmSync(folder, { recursive: true });
  });

  const scoresAddress = (player) => `api/scores?${new URLSearchParams({ player, date: TODAY })}`;
  const standings = async (player) => (await fetch(scoresAddress(player))).json();

  async function post(player, record) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(scoresAddress(player), {
      method: 'POST',
      headers,
      body: JSON.stringify(record),
    });
    return { status: response.status, ...(await response.json()) };
  }

  it('keeps each player’s items apart, whatever their names', async () => {
    const [one, other] = [serverStorage('../one'), serverStorage('other')];
    await one.setItem('../key:v2', 'mine ♥');
    assert.equal(await one.getItem('../key:v2'), 'mine ♥');
    assert.equal(await other.getItem('../key:v2'), null);
    await one.removeItem('../key:v2');
    assert.equal(await one.getItem('../key:v2'), null);
  });

  it('loses neither of two updates that race', async () => {
    const append = (letter) =>
      serverStorage('racer').updateItem('key', (text) => (text ?? '') + letter);
    await Promise.all([...'abc'].map(append));
    assert.deepEqual([...(await serverStorage('racer').getItem('key'))].sort(), [...'abc']);
  });

  it('fails a read that is refused, and does not call the item missing', () =>
    assert.rejects(serverStorage('').getItem('key'), /name has 1 to 24/));

  it('ranks by time, then undos, then hints, and counts only a first win', async () => {
    await post('slow', { ...win, seconds: 101 });
    await post('undoer', { ...win, undos: 1 });
    await post('hinted', { ...win, hints: 5 });
    await post('clean', win);
    assert.deepEqual(await post('slow', { ...win, seconds: 1 }), { status: 200, counted: false });
    const ranked = (await standings('clean')).map(({ player }) => player);
    assert.deepEqual(ranked, ['clean', 'hinted', 'undoer', 'slow']);
  });

  it('shows the best ten, and the asker’s own place', async () => {
    for (let index = 0; index < 8; index++) await post(`fast ${index}`, { ...win, seconds: 50 });
    const ranks = (await standings('slow')).map(({ rank }) => rank);
    assert.deepEqual(ranks, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12]);
  });

  for (const [claim, change, reason] of [
    ['an unfinished game', { moves: '' }, /not-won/],
    ['an illegal move', { moves: 't1>t1' }, /illegal-move/],
    ['another deal', { deal: 1, moves: '' }, /wrong-deal/],
    ['an easier variant', { variant: 'wasp' }, /wrong-variant/],
    ['a time below zero', { seconds: -1 }, /bad-record/],
    ['a win with no time', { seconds: undefined }, /seconds/],
    ['a win that Show solution played', { autoplayed: true }, /Show solution/],
    ['a record that is too long', { variant: 'a'.repeat(60_000) }, /50000 bytes/],
  ]) {
    it(`refuses ${claim}`, async () =>
      assert.match((await post('cheat', { ...win, ...change })).error, reason));
  }

  it('takes wins of the site’s own today and yesterday, and no others', async () => {
    assert.equal((await post('early', winOf('2027-01-14'))).counted, true);
    for (const date of ['2027-01-13', '2027-01-16', undefined]) {
      assert.match((await post('late', { ...win, date })).error, /closed/);
    }
    assert.match((await post('nobody', null)).error, /closed/);
  });

  it('answers under no other host name', async () => {
    const [response] = await once(
      get(server.url, { headers: { host: 'games.example' } }),
      'response',
    );
    assert.equal(response.resume().statusCode, 403);
  });

  it('keeps items and scores across a restart', async () => {
    await serverStorage('keeper').setItem('key', 'kept');
    await post('keeper', win);
    const before = await standings('keeper');
    await server.stop();
    server = await start(server.port);
    assert.equal(await serverStorage('keeper').getItem('key'), 'kept');
    assert.deepEqual(await standings('keeper'), before);
    assert.ok(before.some(({ player }) => player === 'keeper'));
  });
});
