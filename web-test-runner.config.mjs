import { defaultReporter } from '@web/test-runner';
import {
  a11ySnapshotPlugin,
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { chosenBrowsers } from './scripts/setup/browsers.js';
import { browserReporter } from './scripts/test/browser-reporter.js';
import { devicePlugin } from './scripts/test/device-plugin.js';
import { freePort } from './scripts/test/free-port.js';
import { hostPages } from './scripts/test/host-page-plugin.js';
import { testRunnerLauncher } from './scripts/test/launchers.js';

const pages = hostPages();
const isWatching = process.argv.includes('--watch') || process.argv.includes('--manual');

/** Every file's page loads some 40 scripts, and every host page the game. A run fetches each once. */
async function cacheScripts(context, next) {
  await next();
  if (context.path.endsWith('.js') && context.status === 200) {
    context.set('cache-control', 'max-age=3600');
  }
}

// Left to Puppeteer, this signal would only close the browser, and the next file would open another.
process.once('SIGTERM', () => process.exit(1));

export default {
  files: 'test/browser/**/*.test.js',
  port: await freePort(),
  nodeResolve: true,
  // The test library brings its own Lit, which announces that it is in development mode.
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  testFramework: { config: { timeout: 60_000 } },
  testsFinishTimeout: 600_000,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  browsers: chosenBrowsers().map(testRunnerLauncher),
  reporters: [
    defaultReporter({ reportTestProgress: process.stdout.isTTY ?? false }),
    browserReporter(),
  ],
  plugins: [
    a11ySnapshotPlugin(),
    emulateMediaPlugin(),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    devicePlugin(),
    pages.plugin,
  ],
  middleware: [pages.middleware, ...(isWatching ? [] : [cacheScripts])],
};
