import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { ROOT } from '../../scripts/setup/commands.js';
import { launch } from '../../scripts/test/launchers.js';
import { codeBlocks } from '../support/markdown.js';

const recipe = readFileSync(join(ROOT, 'docs/daily-puzzle.md'), 'utf8');

describe('the daily puzzle recipe', { timeout: 120_000 }, () => {
  let folder, server, url, browser, record;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'daily-puzzle-'));
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(ROOT, join(folder, 'node_modules/scorpion-solitaire'), 'junction');
    writeFileSync(join(folder, 'server.mjs'), codeBlocks(recipe, 'js')[0]);
    writeFileSync(join(folder, 'index.html'), codeBlocks(recipe, 'html')[0]);
    server = spawn(process.execPath, [join(folder, 'server.mjs')], {
      env: { ...process.env, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    url = `${await once(server.stdout, 'data')}`.trim();
    browser = await launch('chromium');
  });

  after(async () => {
    server?.kill();
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  it('puts a win on the leaderboard, with the name as text', async () => {
    const page = await browser.newPage();
    await page.goto(url);
    const game = await page.waitForSelector('scorpion-solitaire');
    await page.$eval('input', (input) => (input.value = '<b>Player</b>'));
    record = await game.evaluate(async (game) => {
      await game.updateComplete;
      for (const move of (await game.solve()).moves.split(' ')) game.move(move);
      return game.save();
    });
    const entry = await page.waitForSelector('ol li');
    assert.equal(
      await entry.evaluate(({ textContent }) => textContent),
      `<b>Player</b>: ${record.moves.split(' ').length} moves`,
    );
  });

  for (const [claim, change, reason] of [
    ['an unfinished game', { moves: '' }, /not won/],
    ['an illegal move', { moves: 't1>t1' }, /^Move 1/],
    ['another deal', { deal: 1, moves: '' }, /not today/],
    ['an easier variant', { variant: 'wasp' }, /not today/],
    ['other house rules', { completedRuns: 'clear', moves: '' }, /not today/],
  ]) {
    it(`refuses ${claim}`, async () => {
      const body = JSON.stringify({ name: 'Player', record: { ...record, ...change } });
      const response = await fetch(`${url}puzzle`, { method: 'POST', body });
      assert.equal(response.status, 400);
      assert.match((await response.json()).error, reason);
    });
  }
});
