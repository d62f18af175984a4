import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/setup/commands.js';
import { serve } from '../../scripts/static-server.js';
import { buildBaseline } from './baseline.js';
import { PHONE, WINDOW_OPENING_MILLIS } from './figures.js';

const NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };

const ARTICLE = `<!doctype html>
  <html lang="en">
  <meta name="viewport" content="width=device-width" />
  <link rel="icon" href="data:," />
  <script src="scorpion-solitaire.js"></script>
  <h1>Today's game</h1>
  <scorpion-solitaire></scorpion-solitaire>
  <p>${'The article goes on. '.repeat(200)}</p>`;

const FOLDERS = {
  baseline: () => dirname(buildBaseline()),
  lazy: () => join(ROOT, 'dist/lazy'),
  today: () => join(ROOT, 'dist'),
};

const gzipped = new Map();

function answerGzipped(folder, { url }, response) {
  const path = join(folder, url);
  if (!gzipped.has(path)) gzipped.set(path, gzipSync(url === '/' ? ARTICLE : readFileSync(path)));
  const type = url === '/' ? 'text/html' : 'text/javascript';
  response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' });
  response.end(gzipped.get(path));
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
    for (let later = 0; later < 10; later++) await frame();
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return { millis, shift: observer.takeRecords().reduce((sum, { value }) => sum + value, 0) };
  })();
}

/** A first visit to an article on a slow network: the time until cards show, and the layout shift. */
export async function visitSlowly(browser, build) {
  const folder = FOLDERS[build]();
  const server = await serve(folder, { before: (...both) => answerGzipped(folder, ...both) });
  const profile = await browser.createBrowserContext();
  try {
    const page = await profile.newPage();
    await page.setViewport(PHONE);
    await page.emulateNetworkConditions(NETWORK);
    await page.evaluateOnNewDocument(watchForCards);
    await sleep(WINDOW_OPENING_MILLIS);
    await page.goto(server.url);
    return await page.evaluate(() => window.firstCards);
  } finally {
    await profile.close();
    server.close();
  }
}
