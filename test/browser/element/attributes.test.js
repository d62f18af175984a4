import { expect } from '@open-wc/testing';
import { dailyDeal } from '../../../dist/lib/solver/index.js';
import { ONE_FROM_WIN } from '../../support/positions.js';
import {
  change,
  create,
  heardOf,
  mount,
  pile,
  place,
  play,
  settled,
  toolbar,
  typesOf,
} from '../support/game.js';
import { deal, formatPosition, variants } from '../support/rules.js';
import { setDate, watchConsole } from '../support/stubs.js';

describe('reading attributes', () => {
  it('deals Scorpion when there are none', async () => {
    const { game } = await mount({});
    expect(game).to.include({ variant: 'scorpion', date: null, moveCount: 0, status: 'playing' });
    expect(game.position).to.equal(formatPosition(deal(variants.scorpion, game.deal)));
  });

  it('takes a variant and a deal as people type them', async () => {
    const { game } = await mount({ variant: 'Three Blind Mice', deal: ' #1,000' });
    expect(game).to.include({ variant: 'three-blind-mice', deal: 1000, date: null });
    expect(game.position).to.equal(formatPosition(deal(variants['three-blind-mice'], 1000)));
  });

  it('deals for a date what a server works out for it', async () => {
    const date = '2027-01-15';
    const { game } = await mount({ deal: date });
    expect(game).to.include({ date, deal: dailyDeal(variants.scorpion, date) });
  });

  for (const [when, hour, minute] of [
    ['just after', 0, 1],
    ['just before', 23, 59],
  ]) {
    it(`takes "daily" as the visitor's own day ${when} midnight`, async () => {
      setDate(new Date(2027, 0, 15, hour, minute));
      expect((await mount({ deal: ' Daily ' })).game.date).to.equal('2027-01-15');
    });
  }

  it('lets start-position win over deal', async () => {
    const { game } = await mount({ deal: 5, 'start-position': ONE_FROM_WIN });
    expect(game).to.include({ deal: null, date: null, position: ONE_FROM_WIN });
  });

  it('applies stock-deal', async () => {
    expect((await mount({ deal: 5, 'stock-deal': ' When-Stuck' })).move('deal')).to.equal(false);
    const tail = await mount({ variant: 'scorpion-tail', deal: 1, 'stock-deal': 'any-time' });
    expect(tail.move('deal')).to.equal(true);
  });

  it('applies completed-runs', async () => {
    expect(pile(await mount({ deal: 5 }), 'f1')).not.to.exist;
    expect(pile(await mount({ deal: 5, 'completed-runs': 'CLEAR' }), 'f4')).to.exist;
  });

  it('has a camel-case property for each, and writes no attribute but lang, as HTML does', async () => {
    const game = await mount({});
    Object.assign(game, {
      variant: 'wasp',
      deal: 5,
      stockDeal: 'when-stuck',
      completedRuns: 'clear',
      newDeals: 'random',
      deck: 'four-color',
      controls: 'undo',
      lang: 'en-GB',
    });
    await settled(game);
    await play(game, 't1:4>t3');
    expect(game.save()).to.include({
      variant: 'wasp',
      deal: 5,
      stockDeal: 'when-stuck',
      completedRuns: 'clear',
    });
    await game.newGame({ variant: 'yukon' });
    expect(game.getAttributeNames()).to.eql(['lang']);
    expect(game.matches(':lang(en-GB)')).to.equal(true);
  });

  for (const empty of ['  ', undefined]) {
    it(`takes ${JSON.stringify(empty)} as the default`, async () => {
      const logged = watchConsole();
      const game = await mount({
        variant: 'wasp',
        deal: 5,
        'stock-deal': 'when-stuck',
        controls: 'none',
      });
      for (const name of 'variant stockDeal completedRuns startPosition newDeals deck controls storageKey lang'.split(
        ' ',
      )) {
        game[name] = empty;
      }
      await settled(game);
      expect(game.save())
        .to.include({ variant: 'scorpion', deal: 5 })
        .and.not.have.property('stockDeal');
      expect(toolbar(game)).to.exist;
      expect(logged).to.eql({ warn: [], error: [] });
    });
  }
});

describe('a value that cannot be used', () => {
  // One of each kind: a rule, a position, a setting and a list.
  const BAD = [
    ['variant', 'canfield', 'three-blind-mice'],
    ['start-position', 't1: AH ZZ', 'ZZ'],
    ['deck', 'tarot', 'four-color'],
    ['controls', 'undo cheat', 'settings'],
  ];

  for (const [name, value, accepts] of BAD) {
    it(`${name}="${value}" is reported once, and the game in progress stays`, async () => {
      const logged = watchConsole();
      const game = await mount({ deal: 5 });
      await play(game, 't1:4>t3');
      const events = await change(game, { [name]: value });
      expect(typesOf(events)).to.eql(['error']);
      expect(events[0].code).to.equal('bad-attribute');
      expect(events[0].message).to.contain(name).and.contain(accepts);

      await play(game, 't3:7>t5');
      expect(game.game).to.include({ deal: 5, moveCount: 2 });
      expect(heardOf(game, 'error')).to.have.length(1);
      expect([logged.warn.length, logged.error.length]).to.eql([1, 0]);
    });

    it(`${name}="${value}" gives the default where there is no game`, async () => {
      const logged = watchConsole();
      const game = await mount({ [name]: value });
      expect(typesOf(game.heard)).to.have.members(['error', 'start']);
      expect(game.game).to.include({ variant: 'scorpion', status: 'playing' });
      expect(logged.warn).to.have.length(1);
    });
  }

  it('never throws, whatever is assigned', async () => {
    const logged = watchConsole();
    const game = await mount({ deal: 5 });
    for (const value of [{}, NaN, -1, true, Symbol('odd'), Object.create(null), () => {}]) {
      for (const name of 'variant deal startPosition stockDeal deck controls lang messages'.split(
        ' ',
      )) {
        game[name] = value;
      }
      await settled(game);
    }
    expect(game.game.deal).to.equal(5);
    expect(logged.error).to.eql([]);
  });

  it('is heard by a listener that is added just after the element', async () => {
    watchConsole();
    const parent = await place();
    const game = parent.appendChild(create({ variant: 'canfield', deal: 5 }));
    const heard = [];
    parent.addEventListener('scorpion-error', ({ detail }) => heard.push(detail.code));
    await settled(game);
    expect(heard).to.eql(['bad-attribute']);
  });

  it('starts the game once the value is put right', async () => {
    watchConsole();
    const game = await mount({ deal: 5 });
    await change(game, { variant: 'wsap', deal: 6 });
    expect(game.game).to.include({ variant: 'scorpion', deal: 5 });
    await change(game, { variant: 'wasp' });
    expect(game.game).to.include({ variant: 'wasp', deal: 6 });
  });
});
