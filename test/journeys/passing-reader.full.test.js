import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Publisher } from '../package/support/publisher.js';
import { WIN } from '../package/support/visitor.js';
import { middleOf, playByThumb, swipe } from '../support/thumb.js';

const PHONE = { width: 375, height: 667, isMobile: true, hasTouch: true };
const TEXT = `<p>${'The article goes on. '.repeat(250)}</p>`;

it('a reader passes the game both ways, wins it, and reads on', async (context) => {
  const publisher = new Publisher();
  await publisher.start();
  context.after(() => publisher.stop());
  const { visitor } = publisher;
  const { page } = visitor;
  await page.setViewport(PHONE);
  await publisher.show(`<meta name="viewport" content="width=device-width">
    <script src="${publisher.origin}/latest/scorpion-solitaire.js"></script>
    ${TEXT}<scorpion-solitaire deal="5"></scorpion-solitaire>${TEXT}`);
  const gameTop = () =>
    page.$eval('scorpion-solitaire', (game) => game.getBoundingClientRect().top);

  async function swipeWhile(isNotThere, down) {
    for (let swipes = 0; isNotThere(await gameTop()); swipes++) {
      assert.ok(swipes < 60, 'The swipes do not scroll the page.');
      // From column to column, so that cards with moves come under the finger.
      await swipe(page, [30 + 52 * (swipes % 7), 330], down);
    }
  }

  await swipeWhile((top) => top > 500, -200);
  await visitor.untilDealt();
  await swipeWhile((top) => top > -PHONE.height, -90);
  await swipeWhile((top) => top < PHONE.height, 90);
  assert.equal(await visitor.withGame(({ game }) => game.totalMoves), 0);

  await visitor.withGame((game) => {
    game.scrollIntoView();
    game.settings = { askBeforeDeal: false };
  });
  for (const move of WIN.moves.split(' ')) await playByThumb(page, move);
  await visitor.untilShown('You won');
  assert.equal((await visitor.heard('scorpion-win'))[0].record.moves, WIN.moves);

  await swipe(page, await middleOf(page, 'dialog'), -200);
  assert.ok((await gameTop()) < -100);
  assert.equal(publisher.requests.filter((path) => path === '/lazy/whole-game.js').length, 1);
  assert.deepEqual(visitor.errors, []);
});
