import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatMove, legalMoves, parsePosition, variants } from '../../dist/lib/rules/index.js';
import { isPromising, onlyDealIsLeft } from '../../dist/lib/rules/promising-moves.js';
import { withRest } from '../support/positions.js';

const positionOf = (variant, text) =>
  parsePosition(variants[variant], withRest(text, variant === 'spider' ? 'CDHSCDHS' : 'CDHS'));

/** Of these legal moves, those that are pointed out. */
function promisingAmong(variant, text, candidates) {
  const position = positionOf(variant, text);
  const legal = new Map(legalMoves(position).map((move) => [formatMove(move), move]));
  return candidates
    .split(' ')
    .filter((name) => isPromising(position, legal.get(name)))
    .join(' ');
}

describe('the moves that are pointed out', () => {
  it('split no run in suit, and trade no parent for one as bad', () => {
    const text = 't1: ... 8H 7H; t2: 8C; t3: 8D 7C; t4: 8S';
    assert.equal(promisingAmong('spider', text, 't1>t2 t1>t5 t3>t2 t3>t4'), 't3>t2');
  });

  it('split a run to send up the card beneath, and take nothing off a foundation', () => {
    const text = (up) => `t1: ... 3H 2S; t2: 3D; f1: AC 2C; f3: ${up}`;
    assert.equal(promisingAmong('klondike', text('AH 2H'), 't1>t2 f1>t2'), 't1>t2');
    assert.equal(promisingAmong('klondike', text('AH'), 't1>t2 f1>t2'), '');
  });

  it('park no card in a cell', () => {
    assert.equal(promisingAmong('scorpion-head', 't1: ... 7C; t2: 8C', 't1>c1 t1>t2'), 't1>t2');
  });
});

it('only the deal is left when no card has such a move', () => {
  const isLeft = (text) => onlyDealIsLeft(positionOf('scorpion', text));
  assert.deepEqual(
    [
      't1: ... 7C; t2: 8D; stock: 2H 4H 6H',
      't1: ... 7C; t2: 8C; stock: 2H 4H 6H',
      't1: ... 7C',
    ].map(isLeft),
    [true, false, false],
  );
});
