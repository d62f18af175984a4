// Takes the README's picture from the last build.
import { join } from 'node:path';
import { ROOT } from './setup/commands.js';
import { launch } from './test/launchers.js';

const MOVES = 't1:4>t3 t3:7>t5 t6:7>t5 t4:3>t3 t2:2>t6 t5:8>t2 t3:4>t5 t5:5>t4 t7:4>t5 t5:8>t7';
const path = join(ROOT, 'docs/screenshot.png');

const browser = await launch('chromium');
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 960, height: 540 });
  // A gradient would make the file several times larger.
  await page.setContent(`<!doctype html>
    <body style="margin: 0; --scorpion-table: #17603f; --scorpion-move-duration: 0s">
    <scorpion-solitaire style="height: 100vh; border-radius: 12px"></scorpion-solitaire>`);
  await page.addScriptTag({ path: join(ROOT, 'dist/scorpion-solitaire.js') });
  await page.$eval(
    'scorpion-solitaire',
    async (game, moves) => {
      game.load({ version: 1, variant: 'scorpion', deal: 5, moves, seconds: 74 });
      await game.hint();
      await game.updateComplete;
    },
    MOVES,
  );
  await page.screenshot({ path, omitBackground: true });
  console.log(`Wrote ${path}`);
} finally {
  await browser.close();
}
