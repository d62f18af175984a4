// A finger, for tests in Node that open whole pages in Chromium.
const STEP_MILLIS = 16;
/** A finger that has rested this long leaves no momentum behind. */
const REST_MILLIS = 200;

const frames = (page) =>
  page.$eval('scorpion-solitaire', async (game) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    for (const animation of game.shadowRoot?.getAnimations() ?? []) animation.cancel();
  });

/** Slides a finger through points of the screen, and lifts it. One point is a tap. */
export async function stroke(page, ...points) {
  const client = await page.createCDPSession();
  // The browser holds back a scroll whose time has not come, so the stroke is dated in the past.
  let time = Date.now() - 2 * REST_MILLIS;
  const send = (type, touchPoints, millis) =>
    client.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (time += millis) / 1000,
    });
  for (const [index, [x, y]] of points.entries()) {
    await send(index ? 'touchMove' : 'touchStart', [{ x, y }], STEP_MILLIS);
  }
  await send('touchEnd', [], points.length > 1 ? REST_MILLIS : STEP_MILLIS);
  await client.detach();
  await frames(page);
}

export const swipe = (page, [x, y], down) =>
  stroke(page, ...[0, 0.25, 0.5, 1].map((share) => [x, y + share * down]));

/** The middle of an element in the game, counting from the last that matches. */
export const middleOf = (page, selector, fromLast = 1) =>
  page.$eval(
    'scorpion-solitaire',
    ({ shadowRoot }, selector, fromLast) => {
      const element = [...shadowRoot.querySelectorAll(selector)].at(-fromLast);
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
    selector,
    fromLast,
  );

/** Drags a card sideways and then to its place, or taps the stock. */
export async function playByThumb(page, move) {
  if (move === 'deal') return stroke(page, await middleOf(page, '[pile=stock]'));
  const [, from, count = 1, to] = /(\w+)(?::(\d+))?>(\w+)/.exec(move);
  const [x, y] = await middleOf(page, `[pile=${from}] scorpion-card`, Number(count));
  const end = await middleOf(page, `[pile=${to}] :is(.slot, scorpion-card)`);
  return stroke(page, [x, y], [x + (x < 40 ? 20 : -20), y], end);
}
