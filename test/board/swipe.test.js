import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isSwipe } from '../../dist/lib/board/input/swipe.js';

/** The angles from straight up or down, to the right, at which a stroke scrolls. */
function scrollingAngles({ down = false, ...circumstances }) {
  const stroke = { millis: 50, places: [60], isEngaged: true, scrolls: true, ...circumstances };
  return [-60, -40, -14, 0, 14, 25, 40, 60].filter((degrees) => {
    const angle = (degrees * Math.PI) / 180;
    return isSwipe({
      ...stroke,
      shift: { x: Math.sin(angle), y: (down ? 1 : -1) * Math.cos(angle) },
    });
  });
}

describe('a finger that leaves a card', () => {
  const STEEP = [-40, -14, 0, 14, 25, 40];

  it('scrolls at any steep angle upwards before the player has begun, however slowly', () => {
    assert.deepEqual(scrollingAngles({ isEngaged: false, scrolls: false, millis: 900 }), STEEP);
  });

  it('can be a first drag, down and towards a place', () => {
    const angles = scrollingAngles({ isEngaged: false, scrolls: false, down: true });
    assert.deepEqual(angles, [-40, -14, 0, 14]);
  });

  it('scrolls at any steep angle from a card with no move', () => {
    assert.deepEqual(scrollingAngles({ places: [], scrolls: false, millis: 900 }), STEEP);
  });

  it('drags a card with a move, where the table does not scroll or it has rested first', () => {
    assert.deepEqual(scrollingAngles({ scrolls: false }), []);
    assert.deepEqual(scrollingAngles({ millis: 300 }), []);
  });

  it('otherwise scrolls unless it leans well towards one of the card’s places', () => {
    assert.deepEqual(scrollingAngles({}), [-40, -14, 0, 14]);
  });
});
