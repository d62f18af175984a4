import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dialogOn, withLayer } from '../../dist/lib/view/layers.js';

// prettier-ignore
const KINDS = {
  more: 'menu', stats: 'dialog', share: 'dialog', won: 'ending', stuck: 'ending', review: 'review',
  learn: 'exercise',
};

const opened = (names) =>
  names.split(' ').reduce((layers, name) => withLayer(layers, { name, kind: KINDS[name] }), []);

describe('the stack of layers', () => {
  for (const [what, order, stack, dialog] of [
    ['lets one dialog replace another', 'stats share', 'share', 'share'],
    ['closes the menu for what it opens', 'more stats', 'stats', 'stats'],
    ['opens the menu over an ending', 'won more', 'won more', 'won'],
    ['slips an ending under an open dialog', 'stats won', 'won stats', 'stats'],
    ['holds one ending', 'stuck won', 'won', 'won'],
    ['covers an ending with the review', 'won review', 'won review', undefined],
    ['opens a dialog over the review', 'review share', 'review share', 'share'],
    ['gives the table to one layer', 'review stats learn', 'learn', undefined],
  ]) {
    it(what, () => {
      const layers = opened(order);
      assert.equal(layers.map(({ name }) => name).join(' '), stack);
      assert.equal(dialogOn(layers)?.name, dialog);
    });
  }
});
