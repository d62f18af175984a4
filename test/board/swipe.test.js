import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drags } from '../../dist/lib/board/input/swipe.js';

/** The angles from straight up at which a stroke is left to the browser. */
function scrollingAngles(circumstances) {
  const stroke = { hasMove: true, isUnderWay: true, canScroll: true, ...circumstances };
  return [-90, -50, -40, 0, 40, 50, 90, 130, 140, 180].filter((degrees) => {
    const angle = (degrees * Math.PI) / 180;
    return !drags({ ...stroke, shift: { x: Math.sin(angle), y: -Math.cos(angle) } });
  });
}

describe('a finger that leaves a card', () => {
  const STEEP = [-40, 0, 40, 140, 180];

  it('drags it only sideways until the game has a move in it', () => {
    assert.deepEqual(scrollingAngles({ isUnderWay: false }), STEEP);
  });

  it('then drags it in any direction, if the card has a move', () => {
    assert.deepEqual(scrollingAngles({}), []);
    assert.deepEqual(scrollingAngles({ hasMove: false }), STEEP);
  });

  it('always drags where nothing can scroll', () => {
    assert.deepEqual(scrollingAngles({ isUnderWay: false, hasMove: false, canScroll: false }), []);
  });
});
