import { puppeteerCore } from '@web/test-runner-chrome';
import { ensureBrowser } from '../setup/browsers.js';
import { launchWebKit } from './webkit.js';

const defaultViewport = { width: 800, height: 600 };

const LAUNCH = {
  chromium: (executablePath) =>
    puppeteerCore.launch({
      executablePath,
      defaultViewport,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        // Each of these starts a new process, or keeps an old page alive, at every test file.
        '--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess',

        // Chromium's sandbox does not start as root.
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
    }),
  firefox: (executablePath) =>
    puppeteerCore.launch({ browser: 'firefox', executablePath, defaultViewport }),
  webkit: (driverPath) => launchWebKit(driverPath, defaultViewport),
};

/** Starts `chromium`, `firefox` or `webkit`, and gives it as a Puppeteer browser. */
export function launch(name) {
  const path = ensureBrowser(name);
  return LAUNCH[name](path);
}

/** The same browser for Web Test Runner. One page runs each test file in turn. */
export function testRunnerLauncher(name) {
  let browser, page, session;
  return {
    name,
    // The runner's mouse, keyboard and viewport commands drive a page of this type.
    type: 'puppeteer',
    // With two pages at once, input and animation tests fail.
    concurrency: 1,
    getPage: () => page,
    getBrowserUrl: () => page?.url(),
    isActive: (id) => id === session,
    async startSession(id, url) {
      session = id;
      browser ??= await launch(name);
      page ??= await browser.newPage();
      await page.setViewport(defaultViewport);
      await page.goto(url);
    },
    async stopSession() {
      session = undefined;
      try {
        await page.goto('about:blank');
      } catch (error) {
        // A crash fails this file, and the next one gets a new browser.
        await browser?.close().catch(() => {});
        browser = page = undefined;
        throw error;
      }
      return {};
    },
    stop: async () => browser?.close(),
  };
}
