import { expect } from '@open-wc/testing';
import { solve } from '../../../dist/lib/solver/index.js';
import { withRest } from '../../support/positions.js';
import { command, toggleSetting } from '../support/controls.js';
import {
  button,
  card,
  DEAL_5_WIN,
  endsOf,
  heardOf,
  marked,
  mount,
  movesHeard,
  NO_WELCOME,
  play,
  settled,
  shownText,
  spoken,
  until,
} from '../support/game.js';
import { winByHints } from '../support/hints.js';
import { tap } from '../support/mouse.js';
import { deal, replay, variants } from '../support/rules.js';

/** Deal 5 can be won after the first two of these, and not after the third. */
const LOST_AT_THIRD = 't1:4>t3 t3:7>t5 deal t3>t6 t4>t2';

/** A search of this takes a while, whatever it comes to. */
const HARD = { variant: 'spider', deal: 5 };

/** Takes its turn between the slices of a search, which also pauses on messages. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

const verdictOf = (game) => solve(replay(game.save()).position).verdict;

describe('new games', () => {
  it('are winnable by default, and differ', async () => {
    const game = await mount({});
    const deals = new Set();
    for (let count = 0; count < 4; count++) {
      expect(verdictOf(game), `deal ${game.game.deal}`).to.equal('winnable');
      deals.add(game.game.deal);
      await game.newGame();
    }
    expect(deals.size).to.be.above(1);
  });

  it('are winnable under the page’s house rules', async () => {
    const game = await mount({ 'stock-deal': 'when-stuck', 'completed-runs': 'clear' });
    for (let count = 0; count < 3; count++) {
      expect(verdictOf(game), `deal ${game.game.deal}`).to.equal('winnable');
      await game.newGame();
    }
  });

  it('are any deal at all with new-deals="random"', async () => {
    const game = await mount({ 'new-deals': 'random' });
    const isLost = () =>
      solve(deal(variants.scorpion, game.game.deal), { maxPositions: 1000 }).verdict ===
      'unwinnable';
    for (let count = 0; count < 200 && !isLost(); count++) await game.newGame();
    expect(isLost()).to.equal(true);
  });
});

describe('a hint', () => {
  it('marks the card and its place, says the move, and makes none', async () => {
    const game = await mount();
    const move = await game.hint();
    await settled(game);
    const [source, target] = endsOf(game, move).map((element) => element.getAttribute('card'));
    expect([marked(game, 'hinted'), marked(game, 'target')]).to.eql([[source], [target]]);
    expect(spoken(game)).to.contain(`column ${move.at(-1)}`);
    expect(movesHeard(game)).to.eql([]);

    await tap(game, card(game, source));
    expect([movesHeard(game), marked(game, 'hinted')]).to.eql([[move], []]);
  });

  it('followed again and again wins, and the win counts', async () => {
    const game = await mount();
    await winByHints(game);
    expect(heardOf(game, 'win')[0]).to.include({ assisted: true, autoplayed: false });
    expect(game.statistics.scorpion.won).to.equal(1);
    expect(await game.hint()).to.equal(null);
  });

  it('says when the game cannot be won, and marks the face-up cards that block each other', async () => {
    const position = withRest('t1: ... AS; t2: 8C 6H; t3: 7H 7C; t4: 3D; t5: 2D');
    const game = await mount({ 'start-position': position });
    const { blockers } = solve(replay(game.save()).position);
    expect(await game.hint()).to.equal(null);
    await settled(game);
    expect(shownText(game)).to.match(/No win is left/);
    expect(spoken(game)).to.match(/cannot be won/);
    expect(marked(game, 'hinted')).to.have.members(blockers.filter((name) => card(game, name)));
  });

  it('does not name a face-down card among those that block each other', async () => {
    const game = await mount({ deal: 1 });
    const { blockers } = solve(deal(variants.scorpion, 1));
    const shown = blockers.filter((name) => card(game, name));
    await game.hint();
    await settled(game);
    expect(shown).not.to.eql([]);
    expect(marked(game, 'hinted')).to.have.members(shown);
    expect(spoken(game).match(/ of (clubs|diamonds|hearts|spades)/g)).to.have.length(shown.length);
    expect(shownText(game) + spoken(game)).not.to.match(/face-down/);
  });
});

describe('solve', () => {
  it('gives moves that win, and shows nothing', async () => {
    const game = await mount();
    const { verdict, moves } = await game.solve();
    await settled(game);
    expect([verdict, marked(game, 'hinted')]).to.eql(['winnable', []]);
    await play(game, moves);
    expect(heardOf(game, 'win')).to.have.length(1);
  });

  it('gives no moves for a lost game', async () => {
    expect(await (await mount({ deal: 1 })).solve()).to.eql({ verdict: 'unwinnable', moves: '' });
  });
});

describe('a change of position while the solver thinks', () => {
  for (const [method, answer] of [
    ['hint', null],
    ['solve', { verdict: 'unknown', moves: '' }],
    ['rewind', false],
  ]) {
    it(`makes ${method} give ${JSON.stringify(answer)}, and do nothing`, async () => {
      const game = await mount();
      await play(game, 't1:4>t3 t3:7>t5 deal');
      const asked = game[method]();
      game.move('t3>t6');
      expect(await asked).to.eql(answer);
      await settled(game);
      expect([game.game.moveCount, marked(game, 'hinted')]).to.eql([4, []]);
    });
  }

  it('ends a long search at once', async () => {
    const game = await mount(HARD);
    const asked = game.hint();
    await nextTask();
    game.move('deal');
    // A search that went on would need a task for each of its slices.
    expect(
      await Promise.race([
        asked,
        nextTask()
          .then(nextTask)
          .then(() => 'still thinking'),
      ]),
    ).to.equal(null);
  });
});

describe('going back to the last winnable position', () => {
  it('is offered by a hint in a lost game, and undoes just enough', async () => {
    const game = await mount();
    await play(game, LOST_AT_THIRD);
    await command(game, 'hint');
    await until(() => button(game, 'rewind'));
    await command(game, 'rewind');
    await until(() => game.game.moveCount < 5);
    expect(heardOf(game, 'undo').map(({ moveCount }) => moveCount)).to.eql([4, 3, 2]);
    expect([game.redo(), game.save().assisted]).to.eql([true, true]);
  });

  it('says so when it goes back a single move', async () => {
    const game = await mount();
    await play(game, 'deal');
    await game.rewind();
    await settled(game);
    expect(shownText(game)).to.contain('Went back 1 move');
  });

  it('stays put in a position that can be won', async () => {
    const game = await mount();
    await play(game, DEAL_5_WIN.slice(0, 9));
    expect([await game.rewind(), game.game.moveCount]).to.eql([true, 9]);
  });

  it('finds none in a deal that was lost from the start', async () => {
    const game = await mount({ deal: 1 });
    await play(game, 'deal');
    expect([await game.rewind(), game.game.moveCount]).to.eql([false, 1]);
  });
});

describe('the still-winnable sign', () => {
  it('is off until it is asked for, then follows the game, and counts as help', async () => {
    const game = await mount({ deal: 5, ...NO_WELCOME });
    const sign = () => /(not )?winnable/i.exec(shownText(game))?.[0].toLowerCase();
    expect([sign(), game.save().assisted]).to.eql([undefined, false]);
    await toggleSetting(game, 'showWinnable');
    await until(() => sign() === 'winnable');
    await play(game, 'deal');
    await until(() => sign() === 'not winnable');
    game.undo();
    await until(() => sign() === 'winnable');
    expect(game.save().assisted).to.equal(true);
  });
});
