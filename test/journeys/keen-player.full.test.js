import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { duration } from '../../dist/lib/text/texts.js';
import { Publisher } from '../package/support/publisher.js';
import { middleOf, playByThumb } from '../support/thumb.js';

const PHONE = { width: 375, height: 667, isMobile: true, hasTouch: true };
const TABLET = { ...PHONE, width: 820, height: 1180 };

describe('a keen player', () => {
  const publisher = new Publisher();
  const { visitor } = publisher;

  async function open(viewport, attributes, fragment) {
    await visitor.page.setViewport(viewport);
    await publisher.show(
      `<meta name="viewport" content="width=device-width">
      <script src="${publisher.origin}/scorpion-solitaire.js"></script>
      <body style="margin: 0; --scorpion-move-duration: 0s">
      <scorpion-solitaire style="height: 100dvh" ${attributes}></scorpion-solitaire>`,
      { fragment },
    );
    await visitor.untilDealt();
  }

  const winningMoves = () =>
    visitor.withGame(async (game) => (await game.solve()).moves.split(' '));

  /** Drags each card until the rest is routine, and then presses Finish. Gives the win. */
  async function winByTouch() {
    await visitor.withGame((game) => void (game.settings = { autoFoundation: false }));
    for (const move of await winningMoves()) {
      await playByThumb(visitor.page, move);
      const { moves, canFinish } = await visitor.page.$eval('scorpion-solitaire', (game) => ({
        moves: game.save().moves,
        canFinish: game.can('finish'),
      }));
      assert.equal(moves.split(' ').at(-1), move);
      if (canFinish) break;
    }
    await visitor.page.tap('scorpion-solitaire >>> [data-command=finish]');
    await visitor.untilShown('You won');
    return (await visitor.heard('scorpion-win'))[0];
  }

  before(() => publisher.start());
  after(() => publisher.stop());

  for (const [variant, viewport, attributes = ''] of [
    ['klondike-3', PHONE],
    ['freecell', PHONE],
    ['spider-2-suits', TABLET, 'large-print="on"'],
  ]) {
    it(`wins ${variant} by touch at ${viewport.width}×${viewport.height}`, async () => {
      await open(viewport, `variant="${variant}" deal="3" ${attributes}`);
      assert.equal((await winByTouch()).assisted, false);
    });
  }

  it('plays one card with a slow double click', async () => {
    await open({ width: 1280, height: 800 }, 'variant="klondike" deal="125"');
    const { mouse } = visitor.page;
    await mouse.move(...(await middleOf(visitor.page, '[card="AD"]')));
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
      await setTimeout(600);
    }
    // The 2♦ has turned up under the pointer.
    assert.equal(await visitor.withGame((game) => game.save().moves), 't4>f4');
  });

  it('wins Klondike in large print, and shares a time that a friend beats', async () => {
    await open(TABLET, 'variant="klondike" deal="3" large-print="on"');
    const { seconds, moveCount, score } = await winByTouch();
    await visitor.withGame((game) => game.run('share'));
    const shared = await visitor.withGame(
      ({ shadowRoot }) => shadowRoot.querySelector('.shared-text').textContent,
    );
    assert.ok(shared.includes(`Score ${score}`), shared);

    // Each visit begins with empty storage.
    await open(PHONE, '', new URL(shared.split('\n').at(-1)).hash);
    await visitor.untilShown(`To beat: ${duration(seconds)}, ${moveCount} moves`);
    await visitor.withGame(
      (game, moves) => moves.forEach((move) => game.move(move)),
      await winningMoves(),
    );
    await visitor.untilShown('faster!');
    assert.deepEqual(visitor.errors, []);
  });
});
