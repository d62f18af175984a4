import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { withRest } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { pressRepeatedly, usePhone } from '../support/devices.js';
import {
  board,
  button,
  card,
  cardsOf,
  dialog,
  find,
  hear,
  heardOf,
  marked,
  mount,
  movesHeard,
  pile,
  play,
  settled,
  shownText,
  spoken,
  until,
} from '../support/game.js';
import { afterClick } from '../support/gestures.js';
import { focusBoard, press } from '../support/keys.js';
import { drag, middleOf, tap } from '../support/mouse.js';

const setUp = (variant, text) => mount({ variant, 'start-position': withRest(text) });
const faceUp = (variant, text) =>
  mount({ variant, 'start-position': withRest(text).replace(/[<>]/g, '') });

/** A point of the table with no card or pile. */
function felt(game) {
  const { left, bottom, height } = board(game).getBoundingClientRect();
  return [Math.round(left + 1), Math.round(bottom - height / 3)];
}

describe('Klondike’s stock', () => {
  for (const device of ['finger', 'mouse']) {
    itWith(
      'devtools',
      `deals once for each quick press of a ${device}, with no question`,
      async () => {
        await usePhone(375, 667);
        const game = await mount({ variant: 'klondike', deal: 3 });
        await pressRepeatedly(device, middleOf(pile(game, 'stock')), { times: 5, millisApart: 90 });
        await afterClick(game);
        expect(movesHeard(game)).to.eql(Array(5).fill('deal'));
      },
    );
  }

  it('shows and says that it turns the waste back, which is a deal of no cards', async () => {
    const game = await setUp('klondike', 't1: ... KS; t2: 6H; waste: 5C 9D');
    const outline = find(game, '[pile=stock] [role=option]');
    expect([outline.ariaLabel, !!outline.querySelector('.icon')]).to.eql([
      'stock, empty, takes the waste back',
      true,
    ]);
    await tap(game, outline);
    expect(heardOf(game, 'move')[0]).to.deep.include({ from: 'stock', to: null, cards: [] });
    expect([spoken(game), cardsOf(game, 'stock').length]).to.eql([
      'Turned the waste back into the stock.',
      2,
    ]);
  });

  it('fans three cards with their suits in view, and a tap on any plays the top one', async () => {
    const game = await setUp('klondike-3', 't1: ... KS; t2: 6H; waste: 2D 9D TC 5C');
    const boxOf = (name, part = '') =>
      find(game, `[card="${name}"] ${part}`).getBoundingClientRect();
    expect(boxOf('2D').left).to.equal(boxOf('9D').left);
    expect(boxOf('9D', '.index .pip').right).to.be.below(boxOf('TC').left + 1);
    expect(boxOf('TC', '.index .pip').right).to.be.below(boxOf('5C').left + 1);
    await tap(game, [Math.round(boxOf('9D').left + 4), Math.round(boxOf('9D').top + 20)]);
    expect(movesHeard(game)).to.eql(['waste>t2']);
  });

  it('says when another pass can change nothing', async () => {
    const game = await setUp('klondike', 't1: ... 9S; t2: 6H; t3: 5C; stock: 3C JD');
    await tap(game, card(game, '5C'));
    expect(dialog(game).textContent).to.contain('A whole pass through the stock');
  });
});

describe('a card in Klondike', () => {
  itWith('devtools', 'goes up at a double click, and the one beneath stays', async () => {
    const game = await setUp('klondike', 't1: ... KS; t2: 3H; f1: AC; waste: AD 2C');
    await pressRepeatedly('mouse', middleOf(card(game, '2C')));
    await settled(game);
    expect(movesHeard(game)).to.eql(['waste>f1']);
  });

  it('goes to its own foundation from any', async () => {
    const game = await setUp('klondike', 't1: ... KS; waste: AD');
    await drag(card(game, 'AD'), pile(game, 'f1'));
    expect(movesHeard(game)).to.eql(['waste>f4']);
  });

  it('leaves a foundation only when its place is named', async () => {
    const game = await setUp('klondike', 't1: ... KS; t2: 3H; f1: AC 2C');
    await tap(game, card(game, '2C'));
    expect([movesHeard(game), marked(game, 'target')]).to.eql([[], ['3H']]);
    await tap(game, card(game, '3H'));
    expect(movesHeard(game)).to.eql(['f1>t2']);
  });
});

it('FreeCell refuses a run that is too long, with the number that can move', async () => {
  const game = await faceUp(
    'freecell',
    't1: ... KS; t2: 9H 8S 7H; t3: TS; t4: KC; t5: KD; t6: KH; t7: 3C; t8: 3S; c1: 5C; c2: 5S; c3: 5D',
  );
  await drag(card(game, '9H'), card(game, 'TS'));
  await settled(game);
  expect(shownText(game)).to.contain('only 2 cards');
  expect(movesHeard(game)).to.eql([]);
});

describe('safe cards', () => {
  const TWO_ACES = 't1: ... KS; t2: 5H AC AH 8D; t3: 9S';
  const heardIn = (game) => heardOf(game, 'move').map(({ move, source }) => `${move} ${source}`);

  it('follow the player’s move in FreeCell, once the page has heard it', async () => {
    const game = await faceUp('freecell', TWO_ACES);
    const countsHeard = [];
    game.addEventListener('scorpion-move', () => countsHeard.push(game.game.moveCount));
    await tap(game, card(game, '8D'));
    expect(heardIn(game)).to.eql(['t2>t3 pointer', 't2>f3 auto', 't2>f1 auto']);
    expect(countsHeard[0]).to.equal(1);
    expect(spoken(game)).to.match(
      /^Moved the eight of diamonds.* 2 cards went to the foundations.$/,
    );
    expect(game.save()).to.include({ assisted: false, autoplayed: false });

    await tap(game, button(game, 'undo'));
    expect(game.game.moveCount).to.equal(0);
    game.run('redo');
    game.undo();
    expect(game.game.moveCount).to.equal(2);
  });

  it('follow no move by method, and none in Klondike unless the player asks', async () => {
    const freecell = await faceUp('freecell', TWO_ACES);
    await play(freecell, 't2>t3');
    expect(freecell.game.moveCount).to.equal(1);
    freecell.remove();
    const game = await faceUp('klondike', TWO_ACES);
    await tap(game, card(game, '8D'));
    expect(game.game.moveCount).to.equal(1);
  });

  for (const [how, [ability, ask]] of Object.entries({
    'the F key': [[], (game) => (focusBoard(game), press(game, 'f'))],
    'a right click': [
      'rightButton',
      (game) => sendMouse({ type: 'click', button: 'right', position: felt(game) }),
    ],
    'a double tap on the table': ['devtools', (game) => pressRepeatedly('finger', felt(game))],
  })) {
    itWith(ability, `are collected by ${how}, whatever the controls say`, async () => {
      const game = await faceUp('yukon', 't1: ... KS; t2: 5H AC AH');
      game.controls = 'none';
      await settled(game);
      const commands = hear(game, 'command');
      await ask(game);
      await until(() => commands.length);
      expect([heardIn(game), commands[0].command]).to.eql([
        ['t2>f3 auto', 't2>f1 auto'],
        'collect',
      ]);
    });
  }

  it('are left alone in a lesson', async () => {
    const game = await faceUp('freecell', 't1: ... KS; t2: AH');
    game.run('learn');
    await settled(game);
    await press(game, 'f');
    expect([game.can('collect'), movesHeard(game)]).to.eql([false, []]);
  });
});

it('hint() in a lesson gives the lesson’s hint, and not the hidden game’s', async () => {
  const game = await faceUp('freecell', 't1: ... KS; t2: AH');
  game.run('learn');
  await settled(game);
  expect([await game.hint(), game.game.hints]).to.eql([null, 0]);
});

it('a score shows on the status line, follows Undo, and reaches the page', async () => {
  const game = await setUp('klondike', 't1: ... AS; t2: 3H');
  await tap(game, card(game, 'AS'));
  expect(shownText(game)).to.contain('Score 15');
  expect([game.game.score, heardOf(game, 'move')[0].score]).to.eql([15, 15]);
  game.undo();
  expect(game.game.score).to.equal(0);
});
