import { expect } from '@open-wc/testing';
import { executeServerCommand, resetMouse } from '@web/test-runner-commands';
import { afterFrames, cardsOf, endsOf, findAll, settled } from '../../support/game.js';
import { dragWithoutDrop, mouseUp } from '../../support/mouse.js';

export const BUILT_FILE = '/dist/scorpion-solitaire.js';
export const SCRIPT = `<script src="${BUILT_FILE}"></script>`;
export const GAME = '<scorpion-solitaire deal="5"></scorpion-solitaire>';

const WITNESS = new URL('witness.js', import.meta.url).pathname;
const frames = [];

// No host page may end with an error, a rejection, a console error or a policy violation.
afterEach(async function () {
  const opened = frames.splice(0);
  const problems = opened.flatMap((frame) => frame.contentDocument?.defaultView.problems ?? []);
  await resetMouse();
  for (const frame of opened) frame.remove();
  // A hook that throws would stop the rest of the file.
  if (problems.length) this.test.error(new Error(`The page saw: ${problems.join('; ')}`));
});

/**
 * Opens a page in a frame that fills the window, so that the mouse has the same coordinates in both.
 * `tail` is its query and fragment. Gives its window, where the witness keeps `problems`, `warnings` and the events
 * `heard`.
 */
export async function openPage(body, { head = SCRIPT, policy, sandbox, tail = '' } = {}) {
  const frame = document.createElement('iframe');
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  if (sandbox) frame.sandbox = sandbox;
  const path = await executeServerCommand('host-page', {
    html: `<!doctype html><script src="${WITNESS}"></script>${head}<body>${body}`,
    headers: policy && { 'content-security-policy': policy },
  });
  frame.src = path + tail;
  frames.push(frame);
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  return frame.contentWindow;
}

/** Opens a page, and gives its window and its first game, lying still. */
export async function openGame(body = GAME, options = undefined) {
  const page = await openPage(body, options);
  const game = page.document.querySelector('scorpion-solitaire');
  await shown(game);
  return { page, game };
}

export function addScript(page, src = BUILT_FILE) {
  return new Promise((onload, onerror) => {
    const script = page.document.createElement('script');
    page.document.head.append(Object.assign(script, { src, onload, onerror }));
  });
}

/** Unlike `until`, it leaves no timer that would keep the condition's game in memory. */
export async function eventually(condition) {
  while (!condition()) await afterFrames(1);
}

/** Waits until a game has been laid out at its present size. */
export async function shown(game) {
  await game.updateComplete;
  await afterFrames();
  await settled(game);
}

/** The element's box where the pointer finds it. WebKit gives boxes divided by their `zoom`. */
function screenBoxOf(element) {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.style.cssText = 'zoom: 2; width: 1px';
  const dividesByZoom = probe.getBoundingClientRect().width === 1;
  probe.remove();
  let zoom = 1;
  for (
    let node = element;
    dividesByZoom && node;
    node = node.parentElement ?? node.parentNode.host
  ) {
    zoom *= getComputedStyle(node).zoom;
  }
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(x * zoom, y * zoom, width * zoom, height * zoom);
}

function gripOf(card) {
  const { left, top, width } = screenBoxOf(card);
  return [Math.round(left + width / 2), Math.round(top + 6)];
}

/** Where a point lies in an element. */
export function offsetIn(element, [x, y]) {
  const { left, top } = screenBoxOf(element);
  return [x - left, y - top];
}

export function expectGrip(card, pointer, grip) {
  const [x, y] = offsetIn(card, pointer);
  expect(Math.hypot(x - grip[0], y - grip[1]), 'slip in pixels').to.be.at.most(2);
}

/** Every card is on the table, at a size that can be played. */
export function expectAllInside(game) {
  const frame = game.getBoundingClientRect();
  const cards = findAll(game, 'scorpion-card');
  expect(cards).to.have.length(52);
  for (const { left, right, width } of cards.map((one) => one.getBoundingClientRect())) {
    expect(width).to.be.above(20);
    expect(left).to.be.at.least(frame.left);
    expect(right).to.be.at.most(frame.right);
  }
}

/** Drags a move with the real mouse. The card must stay where it was gripped, and then land. */
export async function expectDrag(game, move = 't1:4>t3') {
  const [card, target] = endsOf(game, move);
  const [name, { moveCount }] = [card.getAttribute('card'), game.game];
  const [start, end] = [gripOf(card), gripOf(target)];
  const grip = offsetIn(card, start);
  await dragWithoutDrop(start, end);
  await afterFrames();
  expectGrip(card, end, grip);
  await mouseUp();
  await settled(game);
  expect(game.save().moves.split(' ').slice(moveCount)).to.eql([move]);
  const landed = cardsOf(game, move.split('>')[1]).map((one) => one.getAttribute('card'));
  expect(landed).to.include(name);
}

/** The first code block of a language in a page of the docs. */
export async function snippetOf(path, language) {
  const text = await (await fetch(path)).text();
  return new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(text)[1];
}
