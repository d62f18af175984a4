import { expect } from '@open-wc/testing';
import { itWith } from '../support/abilities.js';
import { devtools, finger, pen, slide, tapWith, usePhone } from '../support/devices.js';
import {
  button,
  card,
  cardsOf,
  DEAL_5_WIN,
  dialog,
  findAll,
  movesHeard,
  pile,
  settled,
  until,
} from '../support/game.js';
import { boxesOf, gripOf, nudged } from '../support/mouse.js';
import { afterTest } from '../support/stubs.js';
import { afterClick, swipe, tapAt, touch } from '../support/gestures.js';
import { mount } from './mount.js';

async function onPhone(width = 390, height = 844) {
  await usePhone(width, height);
  return mount({ deal: 5 }, '<div style="padding-bottom: 2000px"></div>');
}

for (const [name, device] of Object.entries({ finger, pen })) {
  describe(`a ${name}`, () => {
    itWith('devtools', 'drags a group, and neither scrolls nor selects', async () => {
      const game = await onPhone();
      await slide(device, card(game, '5H'), nudged(card(game, '6H'), 0, -80));
      await device.up();
      await settled(game);
      await slide(device, card(game, 'JC'), nudged(card(game, 'JC'), 0, -100));
      await device.up();
      expect([movesHeard(game), scrollY, `${getSelection()}`]).to.eql([['t1:4>t3'], 0, '']);
    });

    itWith('devtools', 'taps, also with a drift, also for long, for one move each', async () => {
      const game = await onPhone();
      await tapWith(device, card(game, '5H'));
      await settled(game);
      await slide(device, card(game, 'JC'), nudged(card(game, 'JC'), 7, 6));
      await device.up();
      await settled(game);
      await device.down(card(game, '9H'));
      // This is what a long press brings.
      const menu = new MouseEvent('contextmenu', { bubbles: true, cancelable: true });
      expect(card(game, '9H').dispatchEvent(menu)).to.equal(false);
      await device.up();
      await settled(game);
      await tapWith(device, pile(game, 'stock'));
      await afterClick(game);
      expect(movesHeard(game)).to.eql([...DEAL_5_WIN.slice(0, 3), 'deal']);
    });
  });
}

describe('on a touch screen', () => {
  itWith('devtools', 'a drag that the system cancels springs back', async () => {
    const game = await onPhone();
    const before = boxesOf(cardsOf(game, 't1'));
    const held = await touch(card(game, '5H'));
    await held.slide(nudged(card(game, '6H'), 0, -80));
    expect(boxesOf(cardsOf(game, 't1'))).not.to.eql(before);
    await held.cancel();
    await settled(game);
    expect([movesHeard(game), boxesOf(cardsOf(game, 't1'))]).to.eql([[], before]);
  });

  itWith('devtools', 'a second finger plays no card of its own', async () => {
    const game = await onPhone();
    const [first, second] = [gripOf(card(game, '8H')), gripOf(card(game, '9H'))];
    await finger.down(first);
    await finger.down(first, second);
    await finger.up();
    await afterClick(game);
    expect(movesHeard(game)).to.eql([]);
  });

  itWith('devtools', 'a palm neither ends a pen’s drag nor presses what it lands on', async () => {
    const game = await onPhone();
    await slide(pen, card(game, '5H'), card(game, '6D'));
    await tapWith(finger, pile(game, 'stock'));
    await tapWith(finger, button(game, 'new'));
    await pen.move(card(game, '6H'));
    await pen.up();
    await settled(game);
    expect([movesHeard(game), !!dialog(game)]).to.eql([['t1:4>t3'], false]);
  });

  itWith('devtools', 'a palm that lands before the pen presses nothing', async () => {
    const game = await onPhone();
    await finger.down(pile(game, 'stock'));
    await slide(pen, card(game, '5H'), card(game, '6H'));
    await pen.up();
    await finger.up();
    await settled(game);
    expect(movesHeard(game)).to.eql(['t1:4>t3']);
  });

  itWith('devtools', 'a swipe that starts on the bare table scrolls the page', async () => {
    const game = await onPhone();
    const { bottom } = card(game, '6C').getBoundingClientRect();
    const start = [gripOf(card(game, '6C'))[0], bottom + 60];
    await swipe(game, start, 0, -200);
    await until(() => scrollY > 100);
    expect(movesHeard(game)).to.eql([]);
  });

  itWith('devtools', 'a pinch over the cards zooms the page', async () => {
    const game = await onPhone();
    afterTest(() => devtools('Emulation.setPageScaleFactor', { pageScaleFactor: 1 }));
    const [x, y] = gripOf(card(game, '6C'));
    const fingers = (apart) => [
      [x - apart, y],
      [x + apart, y],
    ];
    await finger.down(...fingers(15));
    for (let apart = 30; apart <= 120; apart += 15) await finger.move(...fingers(apart));
    // Fingers that have rested leave no momentum, which would cost the next test its first tap.
    const timestamp = Date.now() / 1000 + 0.2;
    await devtools('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await until(() => visualViewport.scale > 1.5);
    expect(movesHeard(game)).to.eql([]);
  });

  itWith(
    'devtools',
    'every toolbar target is at least 44 px, and More opens the rest',
    async () => {
      const game = await onPhone(320, 568);
      const shown = () =>
        findAll(game, '[part=toolbar] button').filter((one) => one.checkVisibility());
      await tapAt(game, nudged(shown().at(-1), 0, 12));
      await until(() => button(game, 'settings').checkVisibility());
      expect(shown()).to.have.length.above(8);
      for (const target of shown()) {
        const { width, height } = target.getBoundingClientRect();
        expect(Math.min(width, height), target.textContent).to.be.at.least(44);
      }
    },
  );
});
