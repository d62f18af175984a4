import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { ROOT } from '../../scripts/setup/commands.js';
import { launch } from '../../scripts/test/launchers.js';
import { startExample } from '../support/example-server.js';
import { assertPassesAxe, gameOn, newDevice, playOn } from '../support/pages.js';
import { startProxy } from './support/proxy.js';

/** The site's evening, when UTC and Tokyo are already a day ahead. */
const NOW = '2027-01-16T02:00:00Z';
const TODAY = '2027-01-15';

function setClock(now) {
  const ahead = Date.parse(now) - Date.now();
  window.Date = class extends Date {
    static now = () => super.now() + ahead;

    constructor(...parts) {
      super(...(parts.length ? parts : [Date.now()]));
    }
  };
}

describe('the example, in a browser in Tokyo, behind a proxy', { timeout: 300_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'scorpion-example-'));
  let server, proxy, browser;

  before(async () => {
    server = await startExample(join(ROOT, 'example/server.js'), folder, { now: NOW });
    proxy = await startProxy(server.url);
    browser = await launch('chromium');
  });

  afterEach(() => (proxy.fails = () => false));

  after(async () => {
    await browser?.close();
    proxy?.close();
    await server?.stop();
    rmSync(folder, { recursive: true });
  });

  const takeDownApi = () => (proxy.fails = ({ url }) => url.startsWith('/api/'));
  const told = (page, words) => page.waitForSelector(`#message::-p-text(${words})`);

  async function open(test, prepare = () => {}) {
    const page = await newDevice(browser, test);
    await page.emulateTimezone('Asia/Tokyo');
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.evaluateOnNewDocument(setClock, NOW);
    await page.evaluateOnNewDocument(prepare);
    await page.goto(proxy.url);
    await gameOn(page);
    return page;
  }

  async function signIn(page, name) {
    await page.locator('#player').fill(name);
    await page.keyboard.press('Enter');
    await page.waitForSelector('#sign-out:not([hidden])');
    await gameOn(page);
  }

  const savedWith = (page, text) =>
    page.waitForResponse(
      (response) =>
        response.ok() &&
        response.request().method() === 'PUT' &&
        JSON.parse(response.request().postData()).text.includes(text),
    );

  const ownScore = async (page) =>
    (await page.waitForSelector('tr[aria-current]')).$$eval('td', (cells) =>
      cells.map(({ textContent }) => textContent),
    );

  it('has a toolbar that follows the game and drives it, also in a form', async (test) => {
    const page = await open(test);
    await assertPassesAxe(page);
    await page.$eval('#toolbar', (toolbar) => {
      toolbar.before(document.createElement('form'));
      toolbar.previousElementSibling.append(toolbar);
    });
    await page.waitForSelector('[command="--undo"][aria-disabled=true]');
    await playOn(page, 2);
    await page.click('[command="--undo"][aria-disabled=false]');
    await gameOn(page, { moveCount: 1 });
    await page.click('#pause');
    await gameOn(page, { paused: true });
    await page.click('#pause ::-p-text(Resume)');
    await gameOn(page, { paused: false });
    assert.deepEqual(await page.$$('#toolbar button:not([type=button])'), []);
  });

  it('takes a guest’s game into their account, and so to another device', async (test) => {
    const phone = await open(test);
    await playOn(phone, 3);
    await phone.reload();
    const { position } = await gameOn(phone, { moveCount: 3 });
    const { moves } = await phone.$eval('#game', (game) => game.save());
    await Promise.all([savedWith(phone, moves), signIn(phone, 'traveller')]);
    await gameOn(phone, { position });

    const laptop = await open(test);
    assert.equal((await gameOn(laptop)).moveCount, 0);
    // A second press must not take the account for a guest's, and clear it.
    const methods = [];
    laptop.on('request', (request) => methods.push(request.method()));
    await laptop.type('#player', 'traveller');
    await laptop.$eval('#sign-in', (form) => [form.requestSubmit(), form.requestSubmit()]);
    await gameOn(laptop, { position });
    await playOn(laptop);
    await ownScore(laptop);
    assert.ok(!methods.includes('DELETE'));
  });

  it('enters a guest’s win when they sign in, and leaves none of it to the next', async (test) => {
    const page = await open(test);
    await page.$eval('#game', (game) =>
      game.addEventListener('scorpion-win', ({ detail }) => (window.win = detail)),
    );
    await playOn(page);
    await told(page, 'Sign in to enter your win');
    const { date, dayStreak, moveCount } = await page.evaluate(() => window.win);
    assert.deepEqual({ date, dayStreak }, { date: TODAY, dayStreak: 1 });

    await signIn(page, '<b>winner</b>');
    const cells = await ownScore(page);
    assert.deepEqual([cells[1], ...cells.slice(3)], ['<b>winner</b>', '0', '0', `${moveCount}`]);
    await gameOn(page, { status: 'won' });
    assert.equal(await page.$eval('#game', (game) => game.statistics.scorpion.won), 1);

    await page.click('#sign-out button');
    await page.waitForSelector('#sign-in:not([hidden])');
    await gameOn(page, { moveCount: 0 });
    assert.deepEqual(await page.$eval('#game', (game) => game.history), []);
  });

  it('loses no sign-in and no win to a reload while the server is down', async (test) => {
    takeDownApi();
    const page = await open(test);
    await playOn(page, 2);
    await signIn(page, 'patient');
    await gameOn(page, { moveCount: 2 });
    await page.reload();
    await gameOn(page, { moveCount: 2 });
    await playOn(page);
    await told(page, 'Your win is kept');

    proxy.fails = () => false;
    await page.reload();
    assert.equal((await ownScore(page))[1], 'patient');
    await gameOn(page, { status: 'won' });
  });

  it('sends a kept win by itself once the server is back', async (test) => {
    const page = await open(test);
    await signIn(page, 'idle');
    takeDownApi();
    await playOn(page);
    await told(page, 'Your win is kept');
    proxy.fails = () => false;
    assert.equal((await ownScore(page))[1], 'idle');
    await told(page, 'has checked your win');
  });

  it('deals with no server and no localStorage, and says what is wrong', async (test) => {
    takeDownApi();
    const page = await open(test, () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied.', 'SecurityError');
        },
      }),
    );
    await told(page, 'cannot be reached');
    const shown = await page.$eval('aside', ({ innerText }) => innerText);
    assert.doesNotMatch(shown, /Nobody has won|JSON|token/);

    proxy.fails = () => false;
    await page.click('#retry');
    await page.waitForSelector('#message:empty');
    await signIn(page, 'private');
    await playOn(page);
    assert.equal((await ownScore(page))[1], 'private');

    proxy.fails = ({ url }) => url === '/scorpion-solitaire.js';
    await page.reload();
    assert.match(await page.$eval('main', ({ innerText }) => innerText), /reload the page/);
  });

  it('goes on saving after many conflicts and failures', async (test) => {
    const page = await open(test);
    let writes = 0;
    proxy.fails = ({ method }) => method === 'PUT' && ++writes <= 6;
    const added = await page.evaluate(async () => {
      const { serverStorage } = await import('./server-storage.js');
      const storage = serverStorage('racer');
      // Three writes of this length use up what a browser allows to be kept alive.
      const filler = 'x'.repeat(25_000);
      const append = () => storage.updateItem('key', (text) => `${text ?? filler}.`);
      for (let round = 0; round < 6; round++) await append().catch(() => {});
      for (let round = 0; round < 8; round++) await Promise.all([append(), append()]);
      return (await storage.getItem('key')).length - filler.length;
    });
    assert.equal(added, 16);
  });
});
