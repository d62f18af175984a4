import { expect } from '@open-wc/testing';
import { alternating, withRest } from '../../support/positions.js';
import { faces, find, heardOf, movesHeard, picture, settled } from '../support/game.js';
import { playByMouse } from '../support/mouse.js';
import {
  deal,
  formatMove,
  formatPosition,
  isWon,
  legalMoves,
  parseMove,
  play,
  referenceGames,
  variants,
} from '../support/rules.js';
import { mount } from './mount.js';

const countOf = (text, pattern) => text.match(pattern)?.length ?? 0;

/** The kinds that a move is of, such as `t>c`, `group`, `space`, `turns` and `wins`. */
function kindsOf(position, move) {
  const text = formatMove(move);
  const after = play(position, move);
  const [was, is] = [position, after].map(formatPosition);
  const [, to] = text.split('>');
  return [
    text.replace(/[\d:]/g, ''),
    text.includes(':') && 'group',
    to?.startsWith('t') && !was.includes(`${to}:`) && 'space',
    countOf(is, /</g) < countOf(was, /</g) && 'turns',
    countOf(is, /^f/gm) > countOf(was, /^f/gm) && 'opens a foundation',
    isWon(after) && 'wins',
  ].filter(Boolean);
}

/** One legal move of each kind that the reference games offer, with the record that leads to it. */
async function samplesOf(variant) {
  const samples = new Map();
  for (const { deal: number, moves } of await referenceGames(variant)) {
    let position = deal({ ...variants[variant], stockDeal: 'any-time' }, number);
    moves.forEach((played, index) => {
      const record = {
        version: 1,
        variant,
        deal: number,
        stockDeal: 'any-time',
        moves: moves.slice(0, index).join(' '),
      };
      for (const move of legalMoves(position)) {
        const sample = { record, move: formatMove(move) };
        for (const kind of kindsOf(position, move))
          if (!samples.has(kind)) samples.set(kind, sample);
      }
      position = play(position, parseMove(played));
    });
  }
  return samples;
}

/** Between them, these have every kind of pile and move. test/board plays the rest by keys. */
const OWN_KINDS = {
  'three-blind-mice': ['c>t'],
  'scorpion-head': ['t>c', 'c>t', 'c>c'],
  'scorpion-tail': ['f>t', 'deal'],
  yukon: ['t>f'],
  spider: ['deal'],
  chelicera: [],
  'klondike-3': ['deal', 'waste>t', 'waste>f', 'f>t'],
  freecell: ['t>c', 'c>t', 'c>f'],
};

describe('moves of every kind, with the real mouse', () => {
  for (const [variant, kinds] of Object.entries(OWN_KINDS)) {
    it(variant, async () => {
      const samples = await samplesOf(variant);
      expect([...samples.keys()]).to.include.members(['t>t', 'group', 'space', ...kinds]);
      const game = await mount({ variant, deal: 1 });
      game.settings = { ...game.settings, autoFoundation: false };
      for (const { record, move } of new Set(samples.values())) {
        game.load(record);
        await settled(game);
        await playByMouse(game, move);
        expect(game.save().moves, `${move} in deal ${record.deal}`).to.equal(
          `${record.moves} ${move}`.trim(),
        );
        expect(picture(game)).to.eql(faces(game));
      }
      expect(heardOf(game, 'win')).to.have.length(+samples.has('wins'));
    });
  }

  it('scorpion-tail: a card comes off a foundation and goes back', async () => {
    const position = withRest(`t1: ... 2D; f1: ${alternating('C', 'H')}`);
    const game = await mount({ variant: 'scorpion-tail', 'start-position': position });
    for (const move of ['f1>t1', 't1>f1']) await playByMouse(game, move);
    expect(movesHeard(game)).to.eql(['f1>t1', 't1>f1']);
  });
});

describe('the board’s elements', () => {
  it('say what a space takes now, where that can change', async () => {
    const position = withRest('t1: ... 5D KS; t2: KC; t3: KD; t4: KH');
    const game = await mount({ variant: 'scorpion-towers', 'start-position': position });
    const space = () => find(game, '[pile=t6] [role=option]');
    expect([space().ariaLabel, space().dataset.sign]).to.eql([
      'column 6, empty, takes a king',
      'K',
    ]);
    await playByMouse(game, 't1>t5');
    expect([space().ariaLabel, space().dataset.sign]).to.eql([
      'column 6, empty, takes any card',
      '+',
    ]);
  });

  it('hold the cards in columns, and give every other pile its name', async () => {
    const game = await mount({ variant: 'scorpion-head', deal: 1 });
    expect(find(game, 'scorpion-board scorpion-column[pile=t3] > scorpion-card[card]')).to.exist;
    for (const id of ['c1', 'c4', 'f1', 'f4']) expect(find(game, `[pile=${id}]`), id).to.exist;
  });

  it('show a face-down card’s identity nowhere', async () => {
    const position = withRest('t1: ... 2S; t2: 5C; t3: 4C; stock: 4H 6H 8H');
    const markup = async (text) => {
      const game = await mount({ 'start-position': text });
      game.remove();
      return game.shadowRoot.innerHTML;
    };
    const swapped = position
      .replace('<KC> <QC>', '<QC> <KC>')
      .replace('<7D>', '<4H>')
      .replace('stock: 4H', 'stock: 7D');
    expect(swapped).not.to.equal(position);
    expect(await markup(swapped)).to.equal(await markup(position));
  });
});
