import { expect } from '@open-wc/testing';
import { ONE_FROM_WIN } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { command } from '../support/controls.js';
import { finger, pressRepeatedly, tapWith, usePhone } from '../support/devices.js';
import {
  card,
  dialog,
  find,
  mount,
  movesHeard,
  play,
  settled,
  typesOf,
  until,
} from '../support/game.js';
import { click, gripOf, middleOf } from '../support/mouse.js';
import { afterClick } from '../support/gestures.js';

/** Makes a dialog's button fill the game, so that wherever a stray click falls, it presses it. */
function spreadButton(game, name) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`dialog, dialog * { animation: none !important }
    dialog [data-command=${name}] { position: fixed !important; inset: 0 !important; z-index: 9;
      width: auto !important; height: auto !important; max-width: none !important;
      border-radius: 0 !important }`);
  game.shadowRoot.adoptedStyleSheets.push(sheet);
}

describe('a gesture that brings up a dialog presses nothing in it:', () => {
  for (const [gesture, device, times] of [
    ['a tap', 'finger', 1],
    ['a double tap', 'finger', 2],
    ['a double click', 'mouse', 2],
    ['a triple click', 'mouse', 3],
  ]) {
    itWith('devtools', `${gesture} on the winning card`, async () => {
      await usePhone(390, 720);
      const game = await mount({ 'start-position': ONE_FROM_WIN });
      spreadButton(game, 'close');
      const point = gripOf(card(game, 'AC'));
      await pressRepeatedly(device, point, { times });
      await afterClick(game);
      expect(dialog(game)?.textContent).to.contain('You won!');
      const under = game.shadowRoot.elementFromPoint(...point).closest('button');
      expect(under?.dataset.command).to.equal('close');
    });
  }

  itWith('devtools', 'a tap on the card that leaves no move', async () => {
    await usePhone(844, 340);
    const game = await mount();
    await play(
      game,
      'deal t7>t3 t4>t2 t6:5>t4 t3:5>t5 t5:2>t4 t4:9>t3 t1:5>t5 t7:5>t1 t5:3>t4 t1:3>t5 t5:7>t1 t1>t5',
    );
    spreadButton(game, 'rewind');
    const before = game.heard.length;
    card(game, '7C').scrollIntoView({ block: 'nearest' });
    await tapWith(finger, middleOf(card(game, '7C')));
    await afterClick(game);
    expect(typesOf(game.heard.slice(before))).to.eql(['move', 'stuck']);
    expect(dialog(game)?.textContent).to.contain('No moves left');
  });

  it('a later click does press it', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    await click(card(game, 'AC'));
    await settled(game);
    await click(middleOf(find(game, 'dialog [data-command=close]')));
    await settled(game);
    expect(!!dialog(game)).to.equal(false);
  });
});

describe('a gesture that closes a dialog', () => {
  for (const device of ['mouse', 'finger']) {
    itWith('devtools', `plays no card that was under it, with a ${device}`, async () => {
      await usePhone();
      const game = await mount();
      const point = gripOf(card(game, '5H'));
      spreadButton(game, 'close');
      await command(game, 'settings');
      await until(() => dialog(game));
      await settled(game);
      await pressRepeatedly(device, point);
      await afterClick(game);
      expect([!!dialog(game), movesHeard(game)]).to.eql([false, []]);
    });
  }
});
