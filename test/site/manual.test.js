import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { ROOT } from '../../scripts/setup/commands.js';
import { buildSite } from '../../scripts/site/build-site.js';
import { serve } from '../../scripts/static-server.js';
import { launch } from '../../scripts/test/launchers.js';

describe('the static site', { timeout: 120_000 }, () => {
  const host = mkdtempSync(join(tmpdir(), 'scorpion-static-'));
  const folder = join(host, 'games');

  before(() => buildSite(folder));
  after(() => rmSync(host, { recursive: true }));

  it('has no link that leads out of it, to raw Markdown or to a missing anchor', () => {
    const pages = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.html'));
    const links = pages.flatMap((page) => {
      const found = readFileSync(join(folder, page), 'utf8').matchAll(
        /<[^<>]* (?:href|src)="(?!https:|\?)([^"#]*)#?([^"]*)"/g,
      );
      return [...found].map(([, path, anchor]) => ({ page, path, anchor }));
    });
    const broken = links.filter(({ page, path, anchor }) => {
      const target = path ? join(folder, dirname(page), path) : join(folder, page);
      if (!target.startsWith(folder) || target.endsWith('.md') || !existsSync(target)) return true;
      return anchor && !readFileSync(target, 'utf8').includes(`id="${anchor}"`);
    });
    assert.deepEqual(broken, []);
    assert.ok(links.length > 100);
  });

  it('leads from a subfolder to a manual that fits a phone and passes axe', async (context) => {
    const server = await serve(host);
    context.after(server.close);
    const browser = await launch('chromium');
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.setViewport({ width: 320, height: 640 });
    await page.evaluateOnNewDocument(
      readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8'),
    );
    await page.goto(`${server.url}games/`);
    for (const link of ['#embed', 'header a::-p-text(Manual)', 'nav a::-p-text(API)']) {
      await Promise.all([page.waitForNavigation(), page.locator(link).click()]);
    }
    assert.equal(await page.$eval('h1', ({ textContent }) => textContent), 'API');
    assert.ok(await page.$('main table code'));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
});
