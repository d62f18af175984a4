import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IllegalMoveError } from 'scorpion-solitaire/rules';
import { run } from '../support/positions.js';
import { after, at } from './support.js';

const WON = [...'CDHS'].map((suit, index) => `t${index + 1}: ${run(suit)}`).join('; ');
const PLAIN = 't1: ... 7C 2H; t2: 8C; t3: 9D';
const CHELICERA = `${PLAIN}; t4: AC; t5: AD; t6: AH; t7: AS; stock: KC`;

for (const [reason, variant, text, move] of [
  ['game-won', 'scorpion', WON, 't1:13>t5'],
  ['no-such-pile', 'scorpion', PLAIN, 't1>t8'],
  ['no-such-pile', 'scorpion', PLAIN, 'c1>t1'],
  ['no-such-pile', 'scorpion', PLAIN, 't1>f1'],
  ['same-pile', 'scorpion', PLAIN, 't1>t1'],
  ['not-enough-cards', 'scorpion', PLAIN, 't2:2>t3'],
  ['not-enough-cards', 'scorpion', PLAIN, 't4>t3'],
  ['face-down', 'scorpion', PLAIN, 't1:3>t2'],
  ['not-a-group', 'spider', 't1: ... 7C 6H; t2: 8C', 't1:2>t2'],
  ['not-a-group', 'curds-and-whey', 't1: ... 7C 6C 6H; t2: 8C', 't1:3>t2'],
  ['one-card-only', 'scorpion-head', PLAIN, 't1:2>c1'],
  ['one-card-only', 'yukon', 't1: ... AC 2C', 't1:2>f1'],
  ['wrong-parent', 'scorpion', PLAIN, 't2>t3'],
  ['wrong-parent', 'scorpion', 't1: ... KC; t2: AC', 't1>t2'],
  ['wrong-parent', 'yukon', 't1: ... 7C; t2: 8S', 't1>t2'],
  ['space-needs-king', 'scorpion', PLAIN, 't1>t4'],
  ['space-waits-for-kings', 'scorpion-towers', PLAIN, 't1>t4'],
  ['stock-only-refills', 'chelicera', CHELICERA, 'deal'],
  ['cell-full', 'scorpion-head', `${PLAIN}; c1: AS`, 't1>c1'],
  ['reserve-not-refilled', 'three-blind-mice', PLAIN, 't1>c1'],
  ['stays-on-foundation', 'russian', 't1: ... 2C; f1: AC', 'f1>t1'],
  ['stays-on-foundation', 'scorpion-head', `t1: ... 2H; f1: ${run('C')}`, 'f1>c1'],
  ['wrong-foundation-card', 'yukon', 't1: ... AS', 't1>f1'],
  ['wrong-foundation-card', 'yukon', 't1: ... 3C; f1: AC', 't1>f1'],
  ['whole-run-only', 'scorpion-head', 't1: ... KC', 't1>f1'],
  ['stock-empty', 'scorpion', PLAIN, 'deal'],
  ['stock-empty', 'yukon', PLAIN, 'deal'],
  ['space-open', 'spider', `t1: ... 2H; stock: ${run('C', 'T')}`, 'deal'],
  ['move-open', 'scorpion-tail', 't1: ... 7C; t2: 8H; stock: AC AD AH', 'deal'],
]) {
  test(`${move} in ${variant} is refused as ${reason}`, () => {
    const position = at(variant, text);
    assert.throws(() => after(position, move), IllegalMoveError);
    assert.throws(() => after(position, move), {
      name: 'IllegalMoveError',
      reason,
      message: new RegExp(move),
    });
  });
}
