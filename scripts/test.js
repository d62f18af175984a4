import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chosenBrowsers, ensureBrowser } from './setup/browsers.js';
import { npm, npmCommand, ROOT, stop, succeeds } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';

ensurePackages();
// The package's tests use Chromium, whichever browsers are chosen.
for (const browser of ['chromium', ...chosenBrowsers()]) ensureBrowser(browser);
npm('run', 'build');

// Node 20's test runner takes no globs.
const nodeTests = readdirSync(join(ROOT, 'test'), { recursive: true })
  .filter((path) => path.endsWith('.test.js') && !/^browser[/\\]/.test(path))
  .map((path) => join('test', path));

const failed = [];
if (!succeeds(process.execPath, ['--test', '--test-reporter=spec', ...nodeTests]))
  failed.push('Node');
// One at a time: browsers that compete for the processor drop frames and input.
for (const browser of chosenBrowsers()) {
  const env = { ...process.env, BROWSERS: browser };
  if (!succeeds(...npmCommand(['run', 'test:browser']), { env })) failed.push(browser);
}
if (failed.length) stop(`Tests failed in: ${failed.join(', ')}`);
