import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatMove, formatPosition, isWon, play } from 'scorpion-solitaire/rules';
import { solve } from 'scorpion-solitaire/solver';
import { routineFinish, thriftyFinish } from '../../dist/lib/rules/finish.js';
import { isStuck } from '../../dist/lib/rules/stuck.js';
import { seeded } from '../solver/positions.js';
import { canWin, latePosition, narrowed } from '../support/late-positions.js';
import { run } from '../support/positions.js';
import { at } from './support.js';
import { turnsBack } from '../../dist/lib/rules/stock.js';

const upTo = (suit, rank) => run(suit, rank).split(' ').reverse().join(' ');

describe('a game is stuck', () => {
  const table = 't1: ... QS; t2: <AD> QC; t3: <2D> 9H; t4: <3D> 9D; t5: <4D> KS';

  for (const [title, variant, piles, expected] of [
    ['when no card of the stock has a place', 'klondike', 't6: 5S; waste: 2S; stock: 3S 7C', true],
    ['not while one has', 'klondike', 't6: 5S; t7: 5C; waste: 4H 2S; stock: 3S', false],
    [
      'when the one that has never comes to the top',
      'klondike-3',
      't6: 5S; t7: 5C; stock: 4H 2S 3S',
      true,
    ],
    [
      'not while it comes up in this pass',
      'klondike-3',
      't6: 5S; t7: 5C; waste: 2S; stock: 3S 7C 4H 7S',
      false,
    ],
    [
      'not while it comes up in the next',
      'klondike-3',
      't6: 5S; t7: 5C; waste: 2S 3S 4H 7C; stock: 7S',
      false,
    ],
    ['though a card can go from twin to twin', 'klondike', 't6: 5S 4H; t7: 5C; stock: 2S', true],
    [
      'not if that frees a card to go up',
      'klondike',
      `t6: 5S 4H; t7: 5C; f2: ${upTo('S', '4')}`,
      false,
    ],
    [
      'though a card can come back',
      'klondike',
      `t6: 5S; t7: 7C; f3: ${upTo('H', '4')}; stock: 2S`,
      true,
    ],
    [
      'not if another can then go on it',
      'klondike',
      `t6: 5S; t7: 7C; f3: ${upTo('H', '4')}; stock: 3S`,
      false,
    ],
  ]) {
    it(`${title}, in ${variant}`, () => {
      const filled = piles.includes('t7') ? piles : `${piles}; t7: 5C`;
      assert.equal(isStuck(at(variant, `${table}; ${filled}`)), expected);
    });
  }

  it('in Klondike, however many ways there are to shuffle', () => {
    const foundations = ['C', 'S', 'H', 'D'].map(
      (suit, index) => `f${index + 1}: ${upTo(suit, '5')}`,
    );
    const twins =
      't1: ... QS; t2: <6H> 7H 6C; t3: <8C> 7D 6S; t4: <8S> TH 9C; t5: <JC> TD; t6: <JS> QC JH; t7: <6D> KS';
    assert.equal(
      isStuck(at('klondike', `${twins}; ${foundations.join('; ')}; stock: KH KD`)),
      true,
    );
  });

  it('in FreeCell, when the cells are full and a card can only go to and fro', () => {
    const columns =
      't1: ... QS; t2: AD QC; t3: 2D 9H; t4: 3D 9D; t5: 4D KS; t6: 5S 4H; t7: 5C; t8: KC';
    assert.equal(isStuck(at('freecell', `${columns}; c1: 2S; c2: 2C; c3: 7S; c4: 7C`)), true);
    assert.equal(isStuck(at('freecell', `${columns}; c1: 2S; c2: 2C; c3: 7S`)), false);
  });

  for (const id of ['klondike', 'klondike-3', 'freecell']) {
    it(`never while it can be won, in ${id}`, () => {
      const random = seeded(2);
      let stuck = 0;
      for (let round = 0; stuck < 10; round++) {
        assert.ok(round < 5000);
        const position = latePosition(narrowed(id, 4), 16 + random(12), random);
        if (isStuck(position)) {
          stuck++;
          assert.equal(canWin(position, 5000), false, formatPosition(position));
        } else if (round < 20) {
          const { moves = [] } = solve(position, { maxPositions: 1000 });
          moves.reduce((on, move) => (assert.ok(!isStuck(on)), play(on, move)), position);
        }
      }
    });
  }
});

describe('Finish', () => {
  const rest = `f1: ${upTo('C', 'J')}; f2: ${upTo('S', 'K')}; f3: ${upTo('H', 'T')}; f4: ${upTo('D', 'K')}`;
  function finishOf(variant, piles) {
    const position = at(variant, `${piles}; ${rest}`);
    const line = routineFinish(position);
    assert.ok(!line || isWon(line.reduce(play, position)));
    return line?.map(formatMove).join(' ');
  }

  it('comes with cards in the stock and the waste, once none is face down', () => {
    assert.equal(
      finishOf('klondike', 't1: KC QH; t2: KH QC; stock: JH'),
      't2>f1 deal waste>f3 t1>f3 t1>f1 t2>f3',
    );
    assert.equal(finishOf('klondike', 't1: <KC> QH; t2: KH QC; stock: JH'), undefined);
  });

  it('parks cards in the columns to save a pass', () => {
    assert.equal(finishOf('klondike', 'stock: KC QH KH QC JH').match(/deal/g).length, 5);
  });

  it('waits in draw three while dealing does not bring the next card', () => {
    assert.equal(
      finishOf('klondike-3', 't1: KC; t2: KH QC; stock: QH JH').match(/deal/g).length,
      1,
    );
    const piles = `f1: ${upTo('C', '9')}; f2: ${upTo('S', 'K')}; f3: ${upTo('H', 'K')}; f4: ${upTo('D', 'K')}`;
    assert.equal(routineFinish(at('klondike-3', `t1: KC; stock: TC JC QC; ${piles}`)), undefined);
  });

  it('turns the waste back no more often than a short search finds that it must', () => {
    const position = at(
      'klondike',
      `t1: KS QH JS TH 9S; t2: KH QS JD TC 9D 8S 7D; t3: KC; t4: 8D; t5: 4D; t6: KD QC JH;
      f1: ${upTo('C', '5')}; f2: ${upTo('S', '7')}; f3: ${upTo('H', '9')}; f4: ${upTo('D', '3')};
      waste: 9C 7C JC TD 8C; stock: 6D 5D 6C QD TS`,
    );
    const turnsBackIn = (line) => {
      let [on, count] = [position, 0];
      for (const move of line) {
        if (formatMove(move) === 'deal' && turnsBack(on)) count++;
        on = play(on, move);
      }
      assert.ok(isWon(on));
      return count;
    };
    const routine = routineFinish(position);
    assert.equal(turnsBackIn(thriftyFinish(position, routine)), turnsBackIn(routine) - 1);
  });

  it('waits in FreeCell until every card can go straight up', () => {
    assert.equal(finishOf('freecell', 't1: JH QH; t2: KC; t3: KH QC'), undefined);
    assert.ok(finishOf('freecell', 't1: JH; t2: KC QH; t3: KH QC'));
  });

  it('plays the cells in FreeCell', () => {
    assert.equal(
      finishOf('freecell', 't1: KC KH; c1: QH; c2: JH; c3: QC'),
      'c2>f3 c1>f3 t1>f3 c3>f1 t1>f1',
    );
  });
});
