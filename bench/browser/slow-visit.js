import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { serve } from '../../scripts/static-server.js';
import { PHONE, SLOWDOWN, WINDOW_OPENING_MILLIS } from './figures.js';

const NETWORK = { download: 9_000_000 / 8, upload: 1_500_000 / 8, latency: 60 };

const ARTICLE = `<!doctype html>
  <html lang="en">
  <meta name="viewport" content="width=device-width" />
  <link rel="icon" href="data:," />
  <script src="scorpion-solitaire.js"></script>
  <h1>Today's game</h1>
  <scorpion-solitaire></scorpion-solitaire>
  <p>${'The article goes on. '.repeat(200)}</p>`;

const gzipped = new Map();

function answerGzipped(folder, { url }, response) {
  const path = join(folder, url);
  if (!gzipped.has(path)) gzipped.set(path, gzipSync(url === '/' ? ARTICLE : readFileSync(path)));
  const type = url === '/' ? 'text/html' : 'text/javascript';
  response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' });
  response.end(gzipped.get(path));
}

/** Runs in the page. The search for a deal varies widely, so in a round every build gets the same one. */
function fixDice(round) {
  Math.random = () => (Math.imul(round + 1, 0x9e3779b1) >>> 0) / 2 ** 32;
}

/** Runs in the page from its start, and notes when the first frame with cards has been drawn. */
function watchForCards() {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const card = () =>
    document.querySelector('scorpion-solitaire')?.shadowRoot?.querySelector('scorpion-card');
  window.firstCards = (async () => {
    while (!card()) await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    const millis = performance.now();
    const scripts = performance.getEntriesByType('resource').map(({ responseEnd }) => responseEnd);
    const sinceScript = millis - Math.max(...scripts);
    for (let later = 0; later < 10; later++) await frame();
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return {
      millis,
      sinceScript,
      shift: observer.takeRecords().reduce((sum, { value }) => sum + value, 0),
    };
  })();
}

/**
 * A first visit to an article on a phone, whose script is in `folder`: the time until cards show, from
 * the request and from the last script's arrival, and the layout shift.
 */
export async function visitSlowly(browser, folder, round) {
  const server = await serve(folder, { before: (...both) => answerGzipped(folder, ...both) });
  const profile = await browser.createBrowserContext();
  try {
    const page = await profile.newPage();
    await page.setViewport(PHONE);
    await page.emulateNetworkConditions(NETWORK);
    await page.evaluateOnNewDocument(fixDice, round);
    await page.evaluateOnNewDocument(watchForCards);
    await sleep(WINDOW_OPENING_MILLIS);
    await page.emulateCPUThrottling(SLOWDOWN);
    await page.goto(server.url);
    return await page.evaluate(() => window.firstCards);
  } finally {
    await profile.close();
    server.close();
  }
}
