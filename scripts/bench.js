import { ensureBrowser } from './setup/browsers.js';
import { npm, stop, succeeds } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';

ensurePackages();
const env = { ...process.env, CHROME_PATH: ensureBrowser('chromium') };
npm('run', 'build');

for (const name of ['solver', 'klondike', 'grades', 'fair-player', 'hints', 'puzzles', 'browser']) {
  const bench = `bench/${name}.js`;
  if (!succeeds(process.execPath, [bench], { env })) stop(`${bench} failed.`);
}
