// node scripts/test.js [--full] [--no-build] [files or folders]
import { availableParallelism } from 'node:os';
import { posix } from 'node:path';
import { parseArgs } from 'node:util';
import { chosenBrowsers, ensureBrowser } from './setup/browsers.js';
import { npm, stop } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';
import { runInBrowser, runInNode, runJobs } from './test/jobs.js';
import { totalsLine } from './test/report.js';
import { isInFullSet, runsIn, testFiles } from './test/test-files.js';

const { values: options, positionals } = parseArgs({
  options: { full: { type: 'boolean', default: false }, 'no-build': { type: 'boolean' } },
  allowPositionals: true,
});
const named = positionals.map((path) => posix.normalize(path.replaceAll('\\', '/')));
const isWanted = (path) =>
  named.length ? named.some((name) => path.startsWith(name)) : isInFullSet(path) === options.full;
const filesFor = (place) => testFiles().filter((path) => isWanted(path) && runsIn(place, path));

/** Chromium has the most files, so they are shared between two copies of it. */
function batchesFor(browser) {
  const count = browser === 'chromium' ? 2 : 1;
  const files = filesFor(browser);
  return Array.from({ length: Math.min(count, files.length) }, (_, batch) =>
    files.filter((_, index) => index % count === batch),
  );
}

const browsers = chosenBrowsers().filter((browser) => filesFor(browser).length);
const jobs = [
  // The longest jobs go first, so that the lanes end together.
  ...browsers.flatMap((browser) =>
    batchesFor(browser).map((paths) => () => runInBrowser(browser, paths)),
  ),
  ...filesFor('node').map((path) => () => runInNode(path)),
];
if (!jobs.length) stop(`There are no tests in: ${named.join(', ')}`);

const start = performance.now();
ensurePackages();
// The package, site and example tests start Chromium themselves, whichever browsers are chosen.
for (const browser of ['chromium', ...browsers]) ensureBrowser(browser);
if (!options['no-build']) npm('run', 'build');

const results = await runJobs(jobs, availableParallelism());

const total = (kind) => results.reduce((sum, { counts }) => sum + (counts?.[kind] ?? 0), 0);
const totals = { passed: total('passed'), failed: total('failed'), skipped: total('skipped') };
console.log(totalsLine('node', totals));
console.log(`The tests took ${Math.round((performance.now() - start) / 1000)} s.`);
// Failures come last, as the end of a long log may be all that is kept.
const failures = results.flatMap((result) => result.failures);
if (failures.length) stop(failures.join('\n'));
