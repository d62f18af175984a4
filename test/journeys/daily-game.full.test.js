import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { ROOT } from '../../scripts/setup/commands.js';
import { serve } from '../../scripts/static-server.js';
import { launch } from '../../scripts/test/launchers.js';
import { codeBlocks } from '../support/markdown.js';
import { clickInGame, untilShown } from '../support/pages.js';

const EVENING = Date.parse('2027-01-15T20:00Z');
const NEXT_MORNING = Date.parse('2027-01-16T08:00Z');

const article = (game) =>
  `<!doctype html><html lang="en"><title>News</title><h1>Today’s game</h1>${game}<p>More news`;

/** Runs in each page. Its calendar stands still, at `window.now`. */
function stopCalendar(now) {
  window.now = now;
  window.Date = class extends Date {
    static now = () => window.now;
    constructor(...parts) {
      super(...(parts.length ? parts : [window.now]));
    }
  };
}

/** Someone with a browser profile of their own, and one tab. */
class Visitor {
  static async open(browser, address) {
    const profile = await browser.createBrowserContext();
    const page = await profile.newPage();
    await page.emulateTimezone('UTC');
    await page.setViewport({ width: 900, height: 900 });
    await page.evaluateOnNewDocument(stopCalendar, EVENING);
    await page.goto(address);
    const frame = page.frames().at(-1);
    await frame.waitForFunction(() => document.querySelector('scorpion-solitaire')?.game);
    return Object.assign(new Visitor(), { profile, page, frame });
  }

  withGame(action) {
    return this.frame.$eval('scorpion-solitaire', action);
  }

  /** Plays the game on the table out, and gives the detail of its win. */
  win() {
    return this.withGame(async (game) => {
      let win;
      game.addEventListener('scorpion-win', ({ detail }) => (win = detail));
      for (const move of (await game.solve()).moves.split(' ')) game.move(move);
      await game.updateComplete;
      for (const animation of game.shadowRoot.getAnimations()) animation.cancel();
      return win;
    });
  }

  /** Presses Share and Copy, and gives what is then on the clipboard. */
  async share() {
    const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
    await this.profile.overridePermissions(new URL(this.page.url()).origin, permissions);
    for (const name of ['share', 'copy']) {
      await clickInGame(this.frame, `dialog [data-command=${name}]`);
    }
    await untilShown(this.frame, 'dialog ::-p-text(Copied)');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Goes to another tab, and comes back to this one at a later time. */
  async comeBack(time) {
    const other = await this.profile.newPage();
    await this.frame.waitForFunction(() => document.hidden, { polling: 10 });
    await this.frame.evaluate((now) => (window.now = now), time);
    await other.close();
    await this.page.bringToFront();
    await this.frame.waitForFunction(() => !document.hidden);
    await this.withGame((game) => game.updateComplete);
  }
}

describe('a daily game that is launched without code', { timeout: 180_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'scorpion-daily-'));
  let browser, site, gameHost;

  before(async () => {
    cpSync(join(ROOT, 'dist/scorpion-solitaire.js'), join(folder, 'scorpion-solitaire.js'));
    [site, gameHost] = [await serve(folder), await serve(join(ROOT, 'dist/lazy'))];
    browser = await launch('chromium');
  });

  after(async () => {
    await browser?.close();
    for (const server of [site, gameHost]) server?.close();
    rmSync(folder, { recursive: true });
  });

  /** One visitor wins and shares. A friend follows the link, wins, and is back next morning. */
  async function shareWithFriend(first, linkStart) {
    const firstWin = await first.win();
    const link = (await first.share()).split('\n').at(-1);
    assert.equal(firstWin.date, '2027-01-15');
    assert.ok(link.startsWith(`${linkStart}#scorpion=`), link);

    const friend = await Visitor.open(browser, link);
    const { deal, date, dayStreak } = await friend.win();
    assert.deepEqual([deal, date, dayStreak], [firstWin.deal, '2027-01-15', 1]);
    await expectSecondDay(friend);
  }

  async function expectSecondDay(visitor) {
    await visitor.comeBack(NEXT_MORNING);
    const { date, dayStreak } = await visitor.win();
    assert.deepEqual([date, dayStreak], ['2027-01-16', 2]);
  }

  it('goes from the README’s snippet to a friend’s streak of 2', async () => {
    const snippet = codeBlocks(readFileSync(join(ROOT, 'README.md'), 'utf8'), 'html').find((code) =>
      code.includes('deal="daily"'),
    );
    assert.ok(snippet, 'The README has a daily snippet.');
    writeFileSync(join(folder, 'article.html'), article(snippet));
    const address = `${site.url}article.html`;
    await shareWithFriend(await Visitor.open(browser, `${address}?subscriber=7`), address);
  });

  it('does the same in embed.html on another origin, whose parent hears the wins', async () => {
    const embed = `${gameHost.url.replace('localhost', '127.0.0.1')}embed.html?deal=daily`;
    const markup = `<iframe src="${embed}" width="800" height="640" allow="clipboard-write"></iframe>
      <script>
        window.wins = [];
        onmessage = ({ data }) => data.type === 'scorpion-win' && wins.push(data.detail.date);
      </script>`;
    writeFileSync(join(folder, 'framed.html'), article(markup));
    const first = await Visitor.open(browser, `${site.url}framed.html`);
    await shareWithFriend(first, embed);

    await first.page.bringToFront();
    await expectSecondDay(first);
    await first.page.waitForFunction(() => window.wins.length === 2);
    assert.deepEqual(await first.page.evaluate(() => window.wins), ['2027-01-15', '2027-01-16']);
  });
});
