import { expect } from '@open-wc/testing';
import { LAST_THREE, ONE_FROM_STUCK, THREE_FROM_WIN } from '../../support/positions.js';
import { commandsIn, showSolution } from '../support/controls.js';
import {
  button,
  change,
  dialog,
  find,
  focused,
  hear,
  heardOf,
  layer,
  mount,
  play,
  settled,
  toolbar,
  until,
} from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { click, playByMouse } from '../support/mouse.js';
import { stub, watchConsole } from '../support/stubs.js';

/** Its search outlasts a first slice. */
const SLOW_TO_SOLVE = { variant: 'spider-2-suits', deal: 1 };

const ALL =
  'new restart undo hint rewind solution review pause daily rules stats settings share'.split(' ');
const possible = (game) => ALL.filter((name) => game.can(name));

describe('run and can', () => {
  it('agree with each other and with the toolbar, all through a game', async () => {
    const game = await mount({ 'start-position': THREE_FROM_WIN });
    for (const step of [...LAST_THREE, 'undo', 'pause', 'resume', 'restart', 'redo']) {
      if (step.includes('>')) game.move(step);
      else expect(game.run(step), step).to.equal(true);
      await settled(game);
      for (const name of commandsIn(game, '[part=toolbar]')) {
        const { ariaDisabled } = find(game, `[part=toolbar] [data-command=${name}]`);
        expect(ariaDisabled, `${name} after ${step}`).to.equal(`${!game.can(name)}`);
        if (!game.can(name)) expect(game.run(name)).to.equal(false);
      }
    }
  });

  it('give false for what is no command', async () => {
    const game = await mount();
    for (const name of ['cheat', 'constructor', '', undefined, {}]) {
      expect([game.can(name), game.run(name)]).to.eql([false, false]);
    }
  });

  it('work with no toolbar, as do the keys and dialogs', async () => {
    const game = await mount({ deal: 5, toolbar: 'none' });
    expect(toolbar(game)).not.to.exist;
    await play(game, 'deal');
    focusBoard(game);
    await press(game, 'u');
    expect([game.game.moveCount, game.run('stats')]).to.eql([0, true]);
    await settled(game);
    expect(dialog(game)).to.exist;
  });

  for (const name of ['stats', 'review']) {
    it(`take focus into ${name} from the page’s button, and give it back`, async () => {
      const game = await mount({ deal: 5, toolbar: 'none' }, '<div><button>Open</button></div>');
      const opener = game.previousElementSibling;
      opener.addEventListener('click', () => game.run(name));
      await play(game, 'deal');
      opener.focus();
      await press(game, 'Enter');
      expect(layer(game, name).contains(focused(game))).to.equal(true);
      await until(() => !game.can('stop'));
      await press(game, 'Escape');
      expect(layer(game, name)).not.to.exist;
      expect(document.activeElement === opener).to.equal(true);
    });
  }

  it('leave focus in the page when the player has pressed nothing', async () => {
    const game = await mount({ deal: 5 }, '<div><button>Other</button></div>');
    stub(navigator, 'userActivation', { value: { isActive: false } });
    game.previousElementSibling.focus();
    game.run('stats');
    await settled(game);
    expect([!!dialog(game), document.activeElement.localName]).to.eql([true, 'button']);
  });

  for (const name of ['pause', 'stop']) {
    it(`call off a solution that is still being sought, by ${name}`, async () => {
      const game = await mount(SLOW_TO_SOLVE);
      await showSolution(game);
      expect(game.run(name)).to.equal(true);
      expect((await game.solve()).verdict).to.equal('winnable');
      expect(game.game).to.include({ moveCount: 0, assisted: false, paused: name === 'pause' });
    });
  }

  it('resume a game whatever the controls say', async () => {
    const game = await mount();
    game.run('pause');
    await change(game, { controls: 'none' });
    expect([game.game.paused, game.run('resume'), game.game.paused]).to.eql([true, true, false]);
  });
});

describe('controls', () => {
  const without = (...names) => ALL.filter((name) => !names.includes(name));
  for (const [controls, expected, errors = 0] of [
    ['hint undo -solution', ['undo', 'hint', 'rewind', 'review']],
    ['-Hint, -share', without('hint', 'rewind', 'solution', 'review', 'share')],
    ['new restart rules stats settings', ['new', 'restart', 'rules', 'stats', 'settings']],
    ['-undo hnit', without('undo'), 1],
  ]) {
    it(`"${controls}" offers ${expected.join(' ') || 'nothing'}`, async () => {
      watchConsole();
      const game = await mount({ deal: 5, controls });
      await play(game, 't1:4>t3');
      expect(possible(game)).to.eql(expected);
      expect(heardOf(game, 'error')).to.have.length(errors);
    });
  }
});

describe('hint-mode="fair"', () => {
  it('withholds what sees the hidden cards until the game ends', async () => {
    const game = await mount({ 'start-position': ONE_FROM_STUCK, 'hint-mode': 'fair' });
    game.settings = { hintMode: 'winning', showWinnable: true };
    await settled(game);
    expect([game.can('solution'), game.game.assisted]).to.eql([false, false]);
    await play(game, 't3>t2');
    expect(possible(game)).to.include.members(['rewind', 'solution', 'review']);
  });

  it('gives a move in a lost game, which a winning hint does not', async () => {
    const game = await mount({ deal: 1 });
    game.settings = { hintMode: 'fair' };
    expect(await game.hint()).to.equal(null);
    game.hintMode = 'fair';
    expect(game.move(await game.hint())).to.equal(true);
    expect(game.game).to.include({ hints: 1, assisted: true });
  });
});

describe('the source', () => {
  it('of a command is the pointer, the keyboard or a method', async () => {
    const game = await mount();
    const commands = hear(game, 'command');
    await play(game, 't1:4>t3');
    await click(button(game, 'undo'));
    await press(game, 'r');
    game.run('restart');
    game.run('restart');
    expect(commands).to.eql([
      { command: 'undo', source: 'pointer' },
      { command: 'redo', source: 'keyboard' },
      { command: 'restart', source: 'method' },
    ]);
  });

  it('of a move is the pointer, the keyboard, a method or the game itself', async () => {
    const game = await mount();
    await playByMouse(game, 't1:4>t3');
    game.settings = { askBeforeDeal: false };
    await press(game, 'd');
    await change(game, { 'start-position': THREE_FROM_WIN });
    game.move(LAST_THREE[0]);
    game.run('finish');
    await until(() => game.game.status === 'won');
    const sources = heardOf(game, 'move').map(({ source }) => source);
    expect(sources).to.eql(['pointer', 'keyboard', 'method', 'auto', 'auto']);
  });
});

describe('an invoker button', () => {
  const itInvokes = 'commandForElement' in HTMLButtonElement.prototype ? it : it.skip;

  itInvokes('runs a command with no script', async () => {
    const markup = '<div><button commandfor="game" command="--undo">Undo</button></div>';
    const game = await mount({ id: 'game', deal: 5 }, markup);
    const commands = hear(game, 'command');
    await play(game, 'deal');
    await click(game.previousElementSibling);
    expect([game.game.moveCount, commands]).to.eql([0, [{ command: 'undo', source: 'pointer' }]]);
  });
});

describe('scorpion-change', () => {
  const stateOf = (game) =>
    JSON.stringify([
      { ...game.save(), seconds: 0 },
      game.game.paused,
      game.settings,
      game.statistics,
      possible(game),
    ]);

  it('follows all that changes what a page can read, and nothing else', async () => {
    const game = await mount();
    let last = stateOf(game);
    let count = 0;
    game.addEventListener('scorpion-change', () => ([last, count] = [stateOf(game), count + 1]));
    for (const act of [
      () => game.move('t1:4>t3'),
      () => game.hint(),
      () => game.undo(),
      () => game.run('pause'),
      () => game.run('resume'),
      () => (game.settings = { deck: 'four-color' }),
      () => (game.statistics = { wasp: { played: 2 } }),
      () => (game.controls = 'undo'),
      () => game.newGame(),
    ]) {
      const before = last;
      await act();
      await settled(game);
      expect(last, `${act}`).to.equal(stateOf(game)).and.not.equal(before);
    }
    const before = count;
    Object.assign(game, { theme: 'wine', settings: game.settings, statistics: game.statistics });
    await settled(game);
    expect(count).to.equal(before);
  });
});
