import { expect } from '@open-wc/testing';
import { itWith } from '../support/abilities.js';
import { usePhone } from '../support/devices.js';
import {
  DEAL_5_WIN,
  dialog,
  faces,
  find,
  movesHeard,
  picture,
  settled,
  until,
} from '../support/game.js';
import { middleOf } from '../support/mouse.js';
import { referenceGames } from '../support/rules.js';
import { playByThumb, tapAt } from '../support/gestures.js';
import { mount } from './mount.js';

describe('touch alone', () => {
  itWith('devtools', 'wins Scorpion by dragging, on a table that comes to scroll', async () => {
    await usePhone(844, 340);
    const game = await mount({ deal: 5 });
    for (const move of DEAL_5_WIN) await playByThumb(game, move);
    expect(movesHeard(game)).to.eql(DEAL_5_WIN);
    await until(() => dialog(game));
  });

  for (const variant of ['scorpion-towers', 'chelicera', 'spiderette', 'simple-simon']) {
    itWith('devtools', `wins ${variant} by tapping what each hint marks`, async () => {
      await usePhone(390, 720);
      const { deal } = (await referenceGames(variant)).find(({ won }) => won);
      const game = await mount({ variant, deal });
      while (game.game.status !== 'won') {
        const move = await game.hint();
        await settled(game);
        await tapAt(game, middleOf(find(game, '[pile] [hinted]')));
        expect(movesHeard(game).at(-1)).to.equal(move);
        expect(picture(game)).to.eql(faces(game));
      }
    });
  }
});
