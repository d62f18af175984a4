// Measures the built file in Chromium, and prints the tables of docs/performance.md.
// Arguments choose among the measures: start move drag idle long heap winnable.
import { cpus, loadavg } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { variants } from 'scorpion-solitaire/rules';
import { ROOT, stop } from '../scripts/setup/commands.js';
import { serve } from '../scripts/static-server.js';
import { launch } from '../scripts/test/launchers.js';
import { MEASURES, winnable } from './browser/measures.js';

const WINDOW_OPENING_MILLIS = 2000;
const NAMES = [...Object.keys(MEASURES), 'winnable'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : NAMES;
for (const name of chosen)
  if (!NAMES.includes(name)) stop(`${name} is not one of ${NAMES.join(', ')}.`);

const server = await serve(ROOT);
const browser = await launch('chromium');
let profile;

/** Starts a game that saves itself, with nothing cached, in place of the one before. */
async function open(attributes) {
  await profile?.close();
  profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(new URL('/bench/browser/page.html', server.url).href);
  // A new window loads the browser's own interface, which would compete for the processor.
  await setTimeout(WINDOW_OPENING_MILLIS);
  const call = (name, argument) =>
    page.evaluate(
      async (name, argument) => (await import('/bench/browser/in-page.js'))[name](argument),
      name,
      argument,
    );
  return { page, call, started: await call('start', { ...attributes, 'storage-key': 'bench' }) };
}

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

function printHead(...titles) {
  console.log();
  printRow(titles);
  printRow(titles.map(() => '---'));
}

try {
  const load = loadavg()[0].toFixed(1);
  console.log(
    `${await browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${load} at the start.`,
  );

  const measures = chosen.filter((name) => name in MEASURES);
  if (measures.length) printHead('Measure', 'Target', 'Scorpion', 'Triple Scorpion');
  for (const name of measures) {
    const single = await MEASURES[name](open, 'scorpion');
    const triple = await MEASURES[name](open, 'triple-scorpion');
    single.forEach((row, index) => printRow([...row, triple[index].at(-1)]));
  }

  if (chosen.includes('winnable')) {
    printHead('Winnable new game', 'Target', 'Median', '95th percentile', 'Unproven, of 40');
    for (const variant of Object.keys(variants)) printRow(await winnable(open, variant));
  }
} finally {
  await browser.close();
  server.close();
}
