import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './free-port.js';
import { WebDriverPage } from './webdriver-page.js';

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startDisplay() {
  // With no window manager, focus follows the pointer, which starts at the screen's centre. On a
  // larger screen that would be outside the window, and the page would never have focus.
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return [server, `:${parseInt(number)}`];
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver ${url}: ${value.error} ${value.message}`);
  return value;
}

async function untilListening(address) {
  for (let triesLeft = 200; ; triesLeft--) {
    try {
      return await request('GET', `${address}/status`);
    } catch (error) {
      if (!triesLeft) throw error;
      await sleep(100);
    }
  }
}

/** Starts WebKitGTK, with as much of a Puppeteer browser's interface as the tests use. It has one page. */
export async function launchWebKit(driverPath, viewport) {
  const [display, DISPLAY] = await startDisplay();
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], {
    // With no GPU, compositing runs on Mesa's software driver, which now and then crashes the page.
    env: { ...process.env, DISPLAY, GDK_BACKEND: 'x11', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
  });
  const end = () => [driver, display].forEach((child) => child.kill());
  process.once('exit', end);

  const address = `http://127.0.0.1:${port}`;
  await untilListening(address);
  const { sessionId } = await request('POST', `${address}/session`, { capabilities: {} });
  const session = `${address}/session/${sessionId}`;
  const page = new WebDriverPage((method, path, body) => request(method, session + path, body));
  await page.setViewport(viewport);
  return {
    newPage: async () => page,
    close: () => request('DELETE', session).finally(end),
  };
}
