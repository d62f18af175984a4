import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ALL_CONTROLS, readControls } from '../../dist/lib/element/controls.js';

const allBut = (names) =>
  [...ALL_CONTROLS.offered].filter((name) => !names.split(' ').includes(name)).join(' ');

function read(text) {
  const faults = [];
  const { offered } = readControls(text, (fault) => faults.push(fault));
  return { offered, faults };
}

const setOf = (names) => new Set(names.match(/\S+/g));

describe('controls', () => {
  for (const [text, offered] of [
    ['none', ''],
    ['status', 'status'],
    [' UNDO  Redo ', 'undo redo'],
    ['review daily', 'review daily'],
    ['new restart rules stats settings', 'new restart rules stats settings'],
    ['hint undo', 'undo hint rewind solution review'],
    ['hint undo -solution', 'undo hint rewind review'],
    ['-solution', allBut('solution')],
    ['-Hint, -share', allBut('hint rewind solution review share')],
  ]) {
    it(`reads "${text}"`, () => {
      assert.deepEqual(read(text), { offered: setOf(offered), faults: [] });
    });
  }

  for (const [text, offered] of [
    ['undo hnit', 'undo'],
    ['-undo -hnit', allBut('undo')],
    ['-undo hnit', allBut('undo')],
    ['hnit', ''],
  ]) {
    it(`reports the unknown word of "${text}" once, and applies the rest`, () => {
      const result = read(text);
      assert.deepEqual(result.offered, setOf(offered));
      assert.equal(result.faults.length, 1);
      assert.match(result.faults[0], /hnit.*settings/);
    });
  }
});
