import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, it } from 'node:test';
import { serviceWorker, playFiles } from '../../scripts/site/build-site.js';
import { assertPassesAxe, gameOn, newDevice, playOn, untilShown } from '../support/pages.js';
import { hostSite } from './support/host.js';

const released = JSON.parse(readFileSync(new URL('../support/stored-v2.json', import.meta.url)));

describe('the demo’s game, in a subfolder', { timeout: 300_000 }, () => {
  const host = hostSite();
  afterEach(() => (host.isDown = false));

  const shows = (page, words) => untilShown(page, `[part~=button]::-p-text(${words})`);
  const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  it('is whole on a phone and a desktop, with nothing to scroll', async (test) => {
    const page = await newDevice(host.browser, test);
    await page.goto(host.url);
    await gameOn(page);
    await page.$eval('#install', (button) => (button.hidden = false));
    for (const size of ['320x568', '667x375', '1280x720']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewport({ width, height });
      const box = await (await page.$('#game')).boundingBox();
      const scrolled = await page.$eval('html', (html) => [html.scrollWidth, html.scrollHeight]);
      assert.deepEqual(scrolled, [width, height]);
      assert.ok(box.y + box.height <= height && box.height > height * 0.85, size);
    }
    await assertPassesAxe(page);
  });

  it('can be installed', async (test) => {
    // A browser installs nothing from a private window, which is what a new device is.
    const page = await host.browser.newPage();
    test.after(() => page.close());
    await page.goto(host.url);
    const session = await page.createCDPSession();
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    const { errors, manifest } = await session.send('Page.getAppManifest');
    assert.deepEqual([...installabilityErrors, ...errors], []);
    assert.deepEqual([manifest.startUrl, manifest.scope], [host.url, host.url]);
    await page.waitForSelector('#install:not([hidden])');
  });

  it('plays offline after one visit, in the visitor’s language or another', async (test) => {
    const page = await newDevice(host.browser, test);
    await page.evaluateOnNewDocument(() =>
      Object.defineProperty(navigator, 'languages', { value: ['sv-SE', 'de-AT', 'en'] }),
    );
    await page.goto(`${host.url}#scorpion=scorpion/5`);
    await gameOn(page, { deal: 5 });
    await playOn(page, 2);
    await untilKept(page);

    host.isDown = true;
    await page.goto(`${host.url}index.html?from=mail`);
    await gameOn(page, { deal: 5, moveCount: 2 });
    await shows(page, 'Zurück');
    await page.select('#language', 'fr');
    await shows(page, 'Annuler');
    await page.reload();
    await shows(page, 'Annuler');
    await playOn(page);
    await gameOn(page, { status: 'won' });
    await untilShown(page, '[part~=dialog]');
  });

  it('leaves a game in play alone when a new version comes, and opens that next', async (test) => {
    const page = await newDevice(host.browser, test);
    await page.goto(`${host.url}#scorpion=scorpion/5`);
    await gameOn(page, { deal: 5 });
    await playOn(page, 1);
    await untilKept(page);

    const script = 'dist/scorpion-solitaire.js';
    function release(version) {
      const files = new Map(playFiles());
      files.set(script, `${files.get(script)};window.version = ${version};`);
      writeFileSync(join(host.folder, script), files.get(script));
      writeFileSync(join(host.folder, 'service-worker.js'), serviceWorker([...files]));
    }
    const versionAfterReload = async () => {
      await page.reload();
      await gameOn(page, { deal: 5, moveCount: 2 });
      return page.evaluate(() => window.version);
    };

    release(2);
    await page.evaluate(async () => {
      window.version = 1;
      const { serviceWorker } = navigator;
      const takenOver = new Promise((done) => (serviceWorker.oncontrollerchange = done));
      await (await serviceWorker.ready).update();
      await takenOver;
    });
    await page.waitForFunction(async () => (await caches.keys()).length === 1, { polling: 20 });
    await playOn(page, 1);
    assert.equal(await page.evaluate(() => window.version), 1);

    host.isDown = true;
    assert.equal(await versionAfterReload(), 2);
    host.isDown = false;
    release(3);
    assert.equal(await versionAfterReload(), 3);
  });

  it('opens what the released demo stored, and the links that it shared', async (test) => {
    const page = await newDevice(host.browser, test);
    await page.goto(`${host.url}demo/icon.svg`);
    await page.evaluate((items) => {
      for (const [name, item] of Object.entries(items)) {
        const text = typeof item === 'string' ? item : JSON.stringify(item);
        localStorage.setItem(name.replace('game', 'scorpion-demo'), text);
      }
    }, released.items);
    await page.goto(host.url);
    await gameOn(page, { variant: 'yukon', deal: 4, moveCount: 1 });

    const rules = 'stockDeal=any-time&completedRuns=stay';
    for (const [address, cards] of Object.entries({
      'demo/index.html?variant=wasp&deal=617': { variant: 'wasp', deal: 617 },
      [`?variant=wasp&deal=9&date=2026-01-15&difficulty=easy&${rules}`]: {
        variant: 'wasp',
        date: '2026-01-15',
        difficulty: 'easy',
      },
      [`?variant=scorpion&deal=77&date=&difficulty=easy&${rules}`]: { deal: 77, date: null },
      '?variant=russian': { variant: 'russian' },
    })) {
      await page.goto(host.url + address);
      await gameOn(page, cards);
    }
  });
});
