// node bench/browser.js [--against=<commit>] [names]
// Measures the built files in Chromium, beside those of a commit, and prints the manual's tables. The
// names choose among the aims (sizes load move taps spider classics, or `aims` for all) and the other
// measures (renders drag idle long heap results winnable). It fails if an aim is missed.
import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { variants } from 'scorpion-solitaire/rules';
import { ROOT, stop } from '../scripts/setup/commands.js';
import { serve } from '../scripts/static-server.js';
import { launch } from '../scripts/test/launchers.js';
import { AIMS } from './browser/aims.js';
import { buildCommit } from './browser/baseline.js';
import { WINDOW_OPENING_MILLIS } from './browser/figures.js';
import { MEASURES, winnable } from './browser/measures.js';

const DESKTOP = { width: 1440, height: 900 };
const GAMES = ['scorpion', 'triple-scorpion'];
const NAMES = [...Object.keys(AIMS), ...Object.keys(MEASURES), 'winnable'];
const { values, positionals } = parseArgs({
  options: { against: { type: 'string', default: 'a57ae5e' } },
  allowPositionals: true,
});
const { against } = values;
const asked = positionals.flatMap((name) => (name === 'aims' ? Object.keys(AIMS) : name));
const chosen = asked.length ? asked : NAMES;
for (const name of chosen) {
  if (!NAMES.includes(name)) stop(`${name} is not one of aims, ${NAMES.join(', ')}.`);
}

const aims = chosen.filter((name) => name in AIMS);
const measures = chosen.filter((name) => name in MEASURES);
const folders = {
  today: join(ROOT, 'dist'),
  get baseline() {
    return buildCommit(against);
  },
};
const scriptOf = (build) => readFileSync(join(folders[build], 'scorpion-solitaire.js'), 'utf8');

const server = await serve(ROOT);
const browser = await launch('chromium');
let profile;

/** Starts a game that saves itself, with nothing cached, in place of the one before. */
async function open(attributes, { build = 'today', viewport = DESKTOP } = {}) {
  await profile?.close();
  profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  await page.setViewport(viewport);
  const call = (name, ...values) =>
    page.evaluate(
      async (name, values) => (await import('/bench/browser/in-page.js'))[name](...values),
      name,
      values,
    );
  /** Loads the page, and gives the time that the game took to start. */
  const visit = async (pause = 0) => {
    await page.goto(new URL('/bench/browser/page.html', server.url).href);
    await setTimeout(pause);
    return call('start', scriptOf(build), { ...attributes, 'storage-key': 'bench' });
  };
  await visit(WINDOW_OPENING_MILLIS);
  return { page, call, visit };
}

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

function printHead(...titles) {
  console.log();
  printRow(titles);
  printRow(titles.map(() => '---'));
}

/** Prints a measure's rows, with the games side by side. */
async function printMeasure(measure) {
  const games = [];
  for (const variant of GAMES) games.push(await measure(open, variant));
  games[0].forEach(([what], index) => printRow([what, ...games.map((rows) => rows[index][1])]));
}

try {
  const load = loadavg()[0].toFixed(1);
  console.log(
    `${await browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${load} at the start.`,
  );
  const names = GAMES.map((id) => variants[id].name);

  if (aims.length) printHead('Measure', 'Now', `In \`${against}\``, 'Aim');
  for (const name of aims) {
    for (const [what, now, before, aim, isMet] of await AIMS[name]({
      browser,
      open,
      folders,
      against,
    })) {
      printRow([what, now, before, aim ? `${aim}: ${isMet ? 'met' : 'MISSED'}` : '']);
      if (aim && !isMet) process.exitCode = 1;
    }
  }

  if (measures.length) printHead('Measure', ...names);
  for (const name of measures) await printMeasure(MEASURES[name]);

  if (chosen.includes('winnable')) {
    printHead('Winnable new game', 'Median', '95th percentile', 'Unproven, of 20');
    const game = await open({ deal: 1 });
    for (const variant of Object.keys(variants)) printRow(await winnable(game, variant, 20));
  }
} finally {
  await browser.close();
  server.close();
}
