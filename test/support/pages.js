// For tests in Node that open whole pages in Chromium.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/setup/commands.js';

/** A page that shares nothing with any other, and fails the test if it throws. */
export async function newDevice(browser, test) {
  const device = await browser.createBrowserContext();
  const page = await device.newPage();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  test.after(async () => {
    await device.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** The `game` of the page's element, once it is dealt and `matches` what is given. */
export async function gameOn(page, matches = {}) {
  const read = async (matches) => {
    const element = document.querySelector('scorpion-solitaire');
    await element?.updateComplete;
    const game = element?.game;
    return Object.entries(matches).every(([name, value]) => game?.[name] === value) && game;
  };
  return (await page.waitForFunction(read, { polling: 20 }, matches)).jsonValue();
}

/** Makes the first `count` moves of a win, or all of them. */
export const playOn = (page, count = 1000) =>
  page.$eval(
    'scorpion-solitaire',
    async (game, count) => {
      for (const move of (await game.solve()).moves.split(' ').slice(0, count)) game.move(move);
    },
    count,
  );

/** Checks the page around the game, which has axe tests of its own. */
export async function assertPassesAxe(page) {
  await page.evaluate(readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8'));
  const found = await page.evaluate(async () => {
    const { violations, passes } = await window.axe.run(
      { exclude: 'scorpion-solitaire' },
      { preload: false },
    );
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    return { faults, hasChecked: passes.length > 0 };
  });
  assert.deepEqual(found, { faults: [], hasChecked: true });
}

/**
 * Waits for something in the game's shadow root. Puppeteer looks again on each frame only for what
 * must be visible. Otherwise it waits for a change to the document, which a shadow root never makes.
 */
export const untilShown = (page, selector) =>
  page.waitForSelector(`scorpion-solitaire >>> ${selector}`, { visible: true });

export async function clickInGame(page, selector) {
  await untilShown(page, selector);
  await page.locator(`scorpion-solitaire >>> ${selector}`).click();
}
