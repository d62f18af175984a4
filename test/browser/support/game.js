import { fixture } from '@open-wc/testing';

const EVENTS = ['start', 'move', 'undo', 'redo', 'stuck', 'win', 'error'];

// A game saves unless it is told not to, so each test begins as a first visit.
beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

// The runner never hears of a failure whose values are elements, and waits for its time limit.
afterEach(function () {
  const { err } = this.currentTest;
  for (const side of ['actual', 'expected']) {
    if ([err?.[side]].flat().some((value) => value instanceof Node)) err[side] = String(err[side]);
  }
});

/** Scorpion deal 5, won. */
export const DEAL_5_WIN =
  't1:4>t3 t3:7>t5 t6:7>t5 t4:3>t3 t2:2>t6 t5:8>t2 t3:4>t5 t5:5>t4 t7:4>t5 t5:8>t7 t7:2>t5 t7:9>t3 t3:8>t1 t5:8>t7 t2:3>t5 t4:6>t2 t4>t6 t2:9>t6 t1:3>t2 t2>t4 t1:2>t2 t6:7>t1 t1:2>t2 t5:2>t6 t2:9>t5 t6:6>t1 t7:6>t2 t2:7>t7 t3:2>t2 deal t2>t4 t3:2>t2 t5>t4 t1:4>t5 t7>t2 t4:4>t7 t5:2>t4 t4:3>t6 t6>t3 t2:2>t6 t1:10>t4 t7:8>t1 t2:4>t7 t2>t1 t2>t6 t5:13>t1 t7:7>t6 t1:21>t7 t7:12>t2 t1:3>t7 t1>t4 t1>t2 t3:2>t4'.split(
    ' ',
  );

/** Loads a built file as a page would, with one script tag. */
export function loadScript(src = '/dist/scorpion-solitaire.js') {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}

/** Gathers an element's events as `{ type, ...detail }`, with `type` less its prefix. */
export function listen(target) {
  const heard = [];
  for (const type of EVENTS) {
    target.addEventListener(`scorpion-${type}`, ({ detail }) => heard.push({ type, ...detail }));
  }
  return heard;
}

/** Gathers the details of one kind of event, from now on. */
export function hear(game, type) {
  const heard = [];
  game.addEventListener(`scorpion-${type}`, ({ detail }) => heard.push(detail));
  return heard;
}

/** Makes a game that is not yet in the page. Its events are in `heard`. */
export function create(attributes, owner = document) {
  const game = owner.createElement('scorpion-solitaire');
  setAttributes(game, attributes);
  game.heard = listen(game);
  return game;
}

/** Sets attributes together. `null` removes one. */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** Loads the script unless it is there, and gives an element of the page to put a game in. */
export async function place(markup = '<div></div>') {
  if (!customElements.get('scorpion-solitaire')) await loadScript();
  return fixture(markup);
}

/** Puts a game in the page, inside `markup`, and waits until its cards lie still. */
export async function mount(attributes = { deal: 5 }, markup = undefined) {
  const parent = await place(markup);
  const game = parent.appendChild(create(attributes));
  await settled(game);
  return game;
}

/** Sets attributes together, and gives the events that this caused. */
export async function change(game, attributes) {
  const from = game.heard.length;
  setAttributes(game, attributes);
  await settled(game);
  return game.heard.slice(from);
}

/** Makes moves by method. They are text, or a list. */
export async function play(game, moves) {
  for (const move of [moves].flat().flatMap((text) => text.split(' '))) {
    if (!game.move(move)) throw new Error(`${move} was refused in\n${game.game?.position}`);
  }
  await settled(game);
}

/** Attributes under which the status line shows before the first move, in the welcome's place. */
export const NO_WELCOME = { controls: '-learn -rules' };

export const heardOf = (game, wanted) => game.heard.filter(({ type }) => type === wanted);
export const movesHeard = (game) => heardOf(game, 'move').map(({ move }) => move);
export const typesOf = (events) => events.map(({ type }) => type);

/** The real one, whatever a test puts in its place. */
const { setTimeout } = window;

/** Waits for a condition, patiently enough for a loaded machine. */
export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 400) throw new Error(`Never true: ${condition}`);
    await new Promise((resume) => setTimeout(resume, Math.min(tries, 50)));
  }
}

/** Lets frames pass, in which observers and media queries report, and scroll events fire. */
export async function afterFrames(count = 2) {
  while (count--) await new Promise(requestAnimationFrame);
}

const settledSizes = new WeakMap();
const sizeOf = (game) => `${board(game)?.offsetWidth} ${board(game)?.offsetHeight}`;

/** Waits for the render, and runs its animations to their end. */
export async function settled(game) {
  await game.updateComplete;
  // The cards follow a change in the board's size only with the next frame.
  while (settledSizes.get(game) !== sizeOf(game)) {
    settledSizes.set(game, sizeOf(game));
    await afterFrames();
    await game.updateComplete;
  }
  for (const animation of game.shadowRoot.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const findAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const pile = (game, id) => find(game, `[pile=${id}]`);
export const cardsOf = (game, id) => findAll(game, `[pile=${id}] scorpion-card`);
export const card = (game, name) => find(game, `[card="${name}"]`);
export const button = (game, command) => find(game, `[data-command=${command}]`);

/** The card that a move such as `t1:4>t3` lifts, and the card or empty pile that it lands on. */
export function endsOf(game, move) {
  const [, from, count = 1, to] = /(\w+)(?::(\d+))?>(\w+)/.exec(move);
  return [cardsOf(game, from).at(-count), cardsOf(game, to).at(-1) ?? pile(game, to)];
}

export const board = (game) => find(game, 'scorpion-board');
export const toolbar = (game) => find(game, '[part=toolbar]');
export const dialog = (game) => find(game, 'dialog');
export const layer = (game, name) => find(game, `[data-layer=${name}]`);
export const focused = (game) => game.shadowRoot.activeElement;

/** The names of the cards that have a mark, and of the piles where an empty one has it. */
export const marked = (game, mark) =>
  findAll(game, `[pile] [${mark}]:not([${mark}=false])`).map(
    (element) => element.getAttribute('card') ?? element.closest('[pile]').getAttribute('pile'),
  );

/** What the live region holds. */
export const spoken = (game) => find(game, '[aria-live]').textContent.trim();

/** The text that is on show around the board: toolbar, status line, message and dialog. */
export function shownText(game) {
  const walker = game.ownerDocument.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    const shown = parentElement?.getClientRects().length;
    if (shown && !parentElement.closest('scorpion-board, [aria-live]')) words.push(data);
  }
  return words.join(' ').replace(/\s+/g, ' ');
}

/** The cards as they are shown, in the form of `faces`. */
export const picture = (game) =>
  findAll(game, '[pile]')
    .map((element) => [element.getAttribute('pile'), ...element.querySelectorAll('scorpion-card')])
    .filter((line) => line.length > 1)
    .map(
      ([id, ...cards]) => `${id}: ${cards.map((one) => one.getAttribute('card') ?? '?').join(' ')}`,
    )
    .sort();

/** The lines of the game's position, with `?` for each card that the player cannot see. */
export const faces = (game) =>
  game.game.position
    .replace(/<..>/g, '?')
    .replace(/(stock:)(.*)/, (_, name, cards) => name + cards.replace(/\w\w/g, '?'))
    .split('\n')
    .sort();
