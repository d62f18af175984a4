import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deal, variants } from '../../dist/lib/rules/index.js';
import { at } from '../rules/support.js';
import { DEAL_5, table } from './support.js';

describe('going round the board', () => {
  it('Left, Right, Home and End land on top cards', () => {
    assert.equal(
      table(DEAL_5).press('ArrowUp ArrowRight ArrowRight ArrowLeft End ArrowUp Home'),
      '9D 6D 6H 6D 9S TC TH',
    );
  });

  it('Up and Down go through a column, and on to the stock', () => {
    assert.equal(
      table(DEAL_5).press('ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp ArrowDown ArrowDown'),
      '9D 8H 5H t1 stock t1 5H',
    );
  });

  it('every cell and foundation can be reached', () => {
    const { press } = table(deal(variants['scorpion-head'], 1));
    assert.equal(press(Array(8).fill('ArrowDown').join(' ')), 'c1 c2 c3 c4 f1 f2 f3 f4');
  });

  it('a rank goes round its face-up cards', () => {
    const { press } = table(DEAL_5);
    assert.equal(press('k k k k k'), 'KS KH KC KD KS');
    assert.equal(press('Home 1 0 t a a'), 'TH TD TD TC AC AC');
  });

  it('P goes to the parent, or says that none is face up', () => {
    const { press, heard } = table(DEAL_5);
    assert.equal(press('p p p 7 p'), 'JH QH KH 7S 7S');
    assert.equal(heard.speech, 'No such card is face up.');
  });

  it('P on a king says where a king goes', () => {
    const { press, heard } = table(DEAL_5);
    press('k p');
    assert.equal(heard.speech, 'The king of spades goes only in an empty column.');
  });
});

describe('playing with keys', () => {
  it('Enter with a card in hand acts on no other card', () => {
    const { press, held, heard } = table(at('scorpion', 't1: ... 5H TH; t2: 6H; t3: JH'));
    press('5 Space Home Enter');
    assert.deepEqual([heard.moves, held(), heard.speech], [[], undefined, 'Put back.']);
  });
});
