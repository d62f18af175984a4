// Touches that do not depend on the machine's speed: each event carries its own time, and a gesture
// is over only when the page has heard its end.
import { devtools } from './devices.js';
import { afterFrames, board, endsOf, pile, settled, until } from './game.js';
import { gripOf, middleOf } from './mouse.js';

const STEP_MILLIS = 16;
/** A finger that has rested this long leaves no momentum behind. */
const REST_MILLIS = 200;
/** Gestures that are this far apart are no double tap. */
const APART_MILLIS = 1000;

let time = Date.now();

const pointOf = (where) => (Array.isArray(where) ? where : gripOf(where));

function send(type, places, millis) {
  time += millis;
  const touchPoints = places.map(pointOf).map(([x, y], id) => ({ x, y, id }));
  return devtools('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });
}

/**
 * Puts a finger down on an element or at `[x, y]`. The browser answers a command whose event cannot
 * be prevented, as a cancel cannot, before the page has it. So each ending waits for the page.
 */
export async function touch(where, { millisAfterLast = APART_MILLIS } = {}) {
  const listening = new AbortController();
  const ended = new Promise((resolve) => {
    for (const type of ['touchend', 'touchcancel']) {
      addEventListener(type, resolve, { capture: true, signal: listening.signal });
    }
  });
  const end = async (type, millis) => {
    await send(type, [], millis);
    await ended;
    listening.abort();
  };
  let at = pointOf(where);
  await send('touchStart', [at], millisAfterLast);
  return {
    rest: (millis) => (time += millis),
    async slide(to, steps = 4) {
      const [from, goal] = [at, pointOf(to)];
      for (let step = 1; step <= steps; step++) {
        at = from.map((start, axis) => start + ((goal[axis] - start) * step) / steps);
        await send('touchMove', [at], STEP_MILLIS);
      }
    },
    lift: (millis = REST_MILLIS) => end('touchEnd', millis),
    cancel: () => end('touchCancel', STEP_MILLIS),
  };
}

/** Taps, and waits for the click that follows. */
export async function tapAt(game, where, options) {
  let isClicked = false;
  addEventListener('click', () => (isClicked = true), { capture: true, once: true });
  await (await touch(where, options)).lift(50);
  await until(() => isClicked);
  await settled(game);
}

/** Lets the click of a tap arrive, if there is to be one. It is queued with the tap's release. */
export async function afterClick(game) {
  await afterFrames();
  await settled(game);
}

/** Slides a finger by some distance and lifts it. Any scrolling has then reached the page. */
export async function swipe(game, from, right, down) {
  const [x, y] = pointOf(from);
  // The browser holds back a scroll whose time has not come, so a swipe is dated in the past.
  time = Date.now() - 300;
  const finger = await touch([x, y], { millisAfterLast: 0 });
  await finger.slide([x + right, y + down]);
  await finger.lift();
  await afterFrames();
  await settled(game);
}

/** Flicks a finger, and gives once the page is coasting. */
export async function fling(from, down) {
  const [x, y] = pointOf(from);
  time = Date.now() - 100;
  const finger = await touch([x, y], { millisAfterLast: 0 });
  await finger.slide([x, y + down]);
  await finger.lift(1);
  const lifted = scrollY;
  await until(() => Math.abs(scrollY - lifted) > 5);
  time = Date.now();
}

/** Whether a finger on the middle of a card, or of an empty pile's outline, would touch it. */
export const canTouch = (game, element) =>
  element.contains(game.shadowRoot.elementFromPoint(...middleOf(element)));

async function swipeTo(game, element) {
  for (let swipes = 0; !canTouch(game, element); swipes++) {
    if (swipes > 20) throw new Error(`No swipe brings ${element.ariaLabel} into view.`);
    const middle = middleOf(board(game));
    const edge = [board(game).getBoundingClientRect().left + 1, middle[1]];
    await swipe(game, edge, 0, Math.sign(middle[1] - middleOf(element)[1]) * 80);
  }
}

/** Makes a move by touch alone, after swiping to its card if that is out of view. */
export async function playByThumb(game, move) {
  if (move === 'deal') return tapAt(game, middleOf(pile(game, 'stock')));
  const [source, target] = endsOf(game, move);
  await swipeTo(game, source);
  const start = middleOf(source);
  const finger = await touch(start);
  // Anywhere along a column is that column.
  await finger.slide([middleOf(target)[0], start[1]], 1);
  await finger.lift();
  return settled(game);
}
