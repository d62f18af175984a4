import { expect } from '@open-wc/testing';
import { ONE_FROM_WIN } from '../../support/positions.js';
import { command } from '../support/controls.js';
import { change, create, heardOf, mount, place, play, settled, typesOf } from '../support/game.js';
import { deal, formatPosition, variants } from '../support/rules.js';

describe('changing the setup', () => {
  const changes = Object.entries({
    variant: 'wasp',
    deal: 9,
    'stock-deal': 'when-stuck',
    'completed-runs': 'clear',
  });

  for (const order of [changes, changes.toReversed()]) {
    it(`starts one game for changes made together, ${order[0][0]} first`, async () => {
      const game = await mount({ deal: 5 });
      expect(await change(game, Object.fromEntries(order))).to.eql([
        { type: 'start', variant: 'wasp', deal: 9, date: null, difficulty: null, reason: 'new' },
      ]);
      expect(game.save()).to.include({ stockDeal: 'when-stuck', completedRuns: 'clear' });
    });
  }

  it('reads a position under the variant that is set after it', async () => {
    const game = await mount({ deal: 5 });
    const position = formatPosition(deal(variants.spider, 3));
    const events = await change(game, { 'start-position': position, variant: 'spider' });
    expect(typesOf(events)).to.eql(['start']);
    expect(game.game).to.include({ variant: 'spider', deal: null, position });
  });

  it('goes back to the deal when the position is removed', async () => {
    const game = await mount({ deal: 5, 'start-position': ONE_FROM_WIN });
    await change(game, { 'start-position': null });
    expect(game.game.deal).to.equal(5);
  });

  it('does nothing for a change that describes the game on the table', async () => {
    const game = await mount({ deal: 5 });
    await play(game, 't1:4>t3');
    for (const same of [
      { deal: '#5' },
      { variant: 'Scorpion' },
      { 'stock-deal': 'any-time' },
      { 'completed-runs': 'stay' },
    ]) {
      expect(await change(game, same)).to.eql([]);
    }
    expect(game.game.moveCount).to.equal(1);
  });

  it('does nothing for a change that is taken back at once', async () => {
    const game = await mount({ deal: 5 });
    game.variant = 'wasp';
    expect(await change(game, { variant: 'scorpion' })).to.eql([]);
  });

  it('leaves the game alone when other attributes change', async () => {
    const game = await mount({ deal: 5 });
    const others = { deck: 'four-color', controls: 'undo', 'new-deals': 'random', lang: 'en-AU' };
    expect(await change(game, others)).to.eql([]);
  });

  for (const mirrored of [['variant'], ['variant', 'deal']]) {
    it(`lets an app mirror scorpion-start into ${mirrored.join(' and ')}`, async () => {
      const game = await mount({ deal: 5 });
      game.addEventListener('scorpion-start', ({ detail }) => {
        for (const name of mirrored) game[name] = detail[name];
      });
      await game.newGame({ variant: 'wasp' });
      await settled(game);
      await game.newGame({ variant: 'yukon', deal: 7 });
      await settled(game);
      expect(heardOf(game, 'start').map(({ variant }) => variant)).to.eql([
        'scorpion',
        'wasp',
        'yukon',
      ]);
      expect(game.game.deal).to.equal(7);
    });
  }

  it('keeps the rules and takes a fresh deal for New Game', async () => {
    const rules = { variant: 'wasp', 'stock-deal': 'when-stuck', 'completed-runs': 'clear' };
    const game = await mount({ ...rules, deal: 5, 'new-deals': 'random' });
    await command(game, 'new');
    await command(game, 'play');
    expect(game.save()).to.include({
      variant: 'wasp',
      stockDeal: 'when-stuck',
      completedRuns: 'clear',
    });
    expect(game.game.deal).not.to.equal(5);
  });

  it('takes a fresh deal for New Game after a set position', async () => {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    await game.newGame();
    expect(game.game.deal).to.be.a('number');
  });
});

describe('the latest request', () => {
  const RECORD = { version: 1, variant: 'yukon', deal: 3, moves: '' };
  const REQUESTS = {
    'a winnable newGame': [
      (game) => game.newGame({ variant: 'scorpion-ii' }),
      { variant: 'scorpion-ii' },
    ],
    'a numbered newGame': [
      (game) => game.newGame({ variant: 'russian', deal: 2 }),
      { variant: 'russian', deal: 2 },
    ],
    load: [(game) => game.load(RECORD), { variant: 'yukon', deal: 3 }],
    'a setup change': [
      (game) => Object.assign(game, { variant: 'wasp', deal: 4 }),
      { variant: 'wasp', deal: 4 },
    ],
  };

  for (const [last, [request, outcome]] of Object.entries(REQUESTS)) {
    for (const [when, wait] of [
      ['at once', false],
      ['once it is under way', true],
    ]) {
      it(`${last} wins over the pending first deal, ${when}`, async () => {
        const game = (await place()).appendChild(create({}));
        if (wait) await Promise.resolve();
        request(game);
        await settled(game);
        expect(game.heard.at(-1)).to.include(outcome);
        if (!wait) expect(game.heard).to.have.length(1);
      });
    }

    for (const [first, [earlier]] of Object.entries(REQUESTS)) {
      if (first === last) continue;
      it(`${last} wins over ${first}`, async () => {
        const game = await mount({ deal: 5 });
        const pending = earlier(game);
        request(game);
        await pending;
        await settled(game);
        expect(game.game).to.include(outcome);
      });
    }
  }

  it('makes a superseded newGame resolve to false', async () => {
    const game = await mount({ deal: 5 });
    const results = await Promise.all([game.newGame(), game.newGame({ variant: 'wasp' })]);
    expect(results).to.eql([false, true]);
    expect(heardOf(game, 'start')).to.have.length(2);
  });

  it('holds for a newGame that is made before the element is in the page', async () => {
    const parent = await place();
    const game = create({});
    const done = game.newGame({ variant: 'wasp', deal: 8 });
    parent.append(game);
    expect(await done).to.equal(true);
    await settled(game);
    expect(game.game).to.include({ variant: 'wasp', deal: 8 });
  });
});
