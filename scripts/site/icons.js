// Draws the demo's PNG icons from demo/icon.svg.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/commands.js';
import { launch } from '../test/launchers.js';

const ICONS = {
  192: { size: 192, style: '' },
  512: { size: 512, style: '' },
  // A launcher may cut away all but the middle four fifths.
  'maskable-512': { size: 512, style: 'background: #17603f; padding: 12vw' },
};

const drawing = readFileSync(join(ROOT, 'demo/icon.svg'), 'utf8');
const browser = await launch('chromium');
try {
  const page = await browser.newPage();
  for (const [name, { size, style }] of Object.entries(ICONS)) {
    await page.setViewport({ width: size, height: size });
    await page.setContent(`<body style="display: grid; margin: 0; ${style}">${drawing}`);
    await page.screenshot({ path: join(ROOT, `demo/icons/${name}.png`), omitBackground: true });
  }
} finally {
  await browser.close();
}
