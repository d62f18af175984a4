import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import {
  assertPassesAxe,
  gameOn,
  newDevice,
  playOn,
  clickInGame,
  untilShown,
} from '../support/pages.js';
import { hostSite } from './support/host.js';

const promised = JSON.parse(
  readFileSync(new URL('../package/public-interface.json', import.meta.url)),
);

describe('the builder', { timeout: 300_000 }, () => {
  const host = hostSite();

  async function open(test, query = '') {
    const page = await newDevice(host.browser, test);
    await page.setViewport({ width: 1280, height: 900 });
    await page.emulateTimezone('Europe/Berlin');
    await page.goto(`${host.url}demo/builder/${query}`);
    await gameOn(page);
    return page;
  }

  const snippetOn = (page) => page.$eval('#snippet', ({ textContent }) => textContent);
  const shownFields = (page) =>
    page.$$eval('#choices [name]', (fields) => [
      ...new Set(fields.filter((field) => field.checkVisibility()).map(({ name }) => name)),
    ]);

  /** Follows the builder's three steps. */
  async function publish(page, snippet) {
    const download = await fetch(await page.$eval('a[download]', ({ href }) => href));
    const files = Object.entries(unzipSync(new Uint8Array(await download.arrayBuffer())));
    files.push(['news/article.html', `<!doctype html><meta charset="utf-8">${snippet}`]);
    for (const [path, content] of files.filter(([path]) => !path.endsWith('/'))) {
      mkdirSync(dirname(join(host.root, path)), { recursive: true });
      writeFileSync(join(host.root, path), content);
    }
    await page.goto(new URL('/news/article.html', host.url).href);
  }

  it('asks little, keeps the rest under Advanced, and fits a phone', async (test) => {
    const page = await open(test);
    const asked = ['use', 'variant', 'lang', 'time-zone', 'theme', 'kind'];
    assert.deepEqual(await shownFields(page), asked);
    assert.match(
      await snippetOn(page),
      /deal="daily"\s+difficulty="week"\s+time-zone="Europe\/Berlin"/,
    );

    await page.click('#advanced summary');
    const shown = await shownFields(page);
    const unasked = promised.attributes.filter((name) => !shown.includes(name));
    assert.deepEqual(unasked, ['deal', 'messages', 'start-position']);
    await page.setViewport({ width: 320, height: 640 });
    assert.equal(await page.$eval('html', ({ scrollWidth }) => scrollWidth), 320);
    await assertPassesAxe(page);
  });

  it('is never changed by its preview, which stores nothing', async (test) => {
    const page = await open(test);
    const before = [await snippetOn(page), page.url()];
    await playOn(page, 1);
    await page.$eval('scorpion-solitaire', async (game) => {
      await game.newGame({ variant: 'yukon', deal: 9 });
      game.run('settings');
    });
    const fairHints = 'label::-p-text(Fair hints)';
    await clickInGame(page, fairHints);
    await page.waitForFunction(
      () => document.querySelector('scorpion-solitaire').settings.hintMode,
    );
    await gameOn(page);
    await untilShown(page, fairHints);
    assert.deepEqual([await snippetOn(page), page.url()], before);
    assert.match(await page.$eval('#log', ({ textContent }) => textContent), /scorpion-move/);

    await page.click('[value=free]');
    await gameOn(page, { variant: 'scorpion', date: null, moveCount: 0 });
    assert.deepEqual(await page.$eval('scorpion-solitaire', (game) => game.settings), {});
    assert.match(await snippetOn(page), /<scorpion-solitaire><\/scorpion-solitaire>$/);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });

  it('keeps its answers through a reload, and takes only what it offers', async (test) => {
    const page = await open(test, '?use=constructor&lang=../x&theme=<b>&onclick=1&time-zone=');
    assert.match(await snippetOn(page), /<scorpion-solitaire deal="daily" difficulty="week">/);
    await page.click('#advanced summary');
    await page.click('[name=controls][value=share]');
    await page.select('[name=difficulty]', '');
    await page.type('[name=storage-key]', 'a "key"');
    const snippet = await snippetOn(page);
    assert.match(snippet, /controls="-share"\s+storage-key="a &quot;key&quot;"/);
    await page.keyboard.press('Tab');
    await page.reload();
    assert.equal(await snippetOn(page), snippet);
  });

  for (const kind of ['script', 'iframe']) {
    it(`copies a contest’s ${kind}, which gives the preview’s game on a site`, async (test) => {
      const page = await open(test, '?day=2026-01-15&variant=wasp&lang=de&theme=wine');
      await page.click('[value=contest]');
      const { position } = await gameOn(page, { date: '2026-01-15', difficulty: 'medium' });
      await page.click(`[value=${kind}]`);
      const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
      await page.browserContext().overridePermissions(host.url, permissions);
      await page.click('#copy');
      await page.waitForSelector('#copied::-p-text(Copied)');
      await publish(page, await page.evaluate(() => navigator.clipboard.readText()));

      const frame = kind === 'iframe' ? await (await page.$('iframe')).contentFrame() : page;
      assert.equal((await gameOn(frame)).position, position);
      await untilShown(frame, '[part~=button]::-p-text(Zurück)');
      const can = await frame.$eval('scorpion-solitaire', (game) =>
        ['hint', 'share', 'new', 'solution', 'rewind', 'review'].filter((name) => game.can(name)),
      );
      assert.deepEqual(can, ['hint', 'share']);
    });
  }
});
