// The half of the benchmark that runs in the page. `start` comes first; the rest use its game.

let game;

/** Resolves once the next frame has been drawn. */
const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];

async function rest() {
  await game.updateComplete;
  for (const animation of game.shadowRoot.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  await frame();
}

/** Runs a built file in a page that holds its element, and gives the time until its first frame is drawn. */
export async function start(text, attributes) {
  game = document.body.appendChild(document.createElement('scorpion-solitaire'));
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  await frame();
  const began = performance.now();
  document.head.append(Object.assign(document.createElement('script'), { text }));
  await game.updateComplete;
  await frame();
  const drawn = performance.now() - began;
  await rest();
  return drawn;
}

export async function load(record) {
  game.load(record);
  await rest();
}

/** The time that a method takes, with the render that follows. */
export async function time(method, options) {
  await rest();
  const began = performance.now();
  await game[method](options);
  await game.updateComplete;
  return performance.now() - began;
}

/** The time until a command's search is over, in a game. */
export async function timeCommand(command, record) {
  await load(record);
  const began = performance.now();
  game.run(command);
  do await new Promise((done) => setTimeout(done, 20));
  while (game.can('stop'));
  return performance.now() - began;
}

/** Makes each move in a task of its own, with its style and layout, between marks that a trace can find. */
export async function play(moves) {
  const [column] = all('scorpion-column');
  for (const move of moves) {
    await new Promise((done) => setTimeout(done));
    performance.mark('begin');
    if (!game.move(move)) throw new Error(`${move} was refused.`);
    await game.updateComplete;
    // Elements inside the game render in microtasks of their own.
    for (let turn = 0; turn < 20; turn++) await undefined;
    column.getBoundingClientRect();
    await frame();
    performance.mark('end');
    await rest();
  }
}

/** Makes and renders each move without waiting for it to be drawn. */
export async function hurry(moves) {
  for (const move of moves) {
    game.move(move);
    await game.updateComplete;
  }
  await rest();
}

let updated = [];

/** Starts noting each Lit update of the game and of the elements in it. */
export function watchUpdates() {
  for (const element of [game, ...all('*')]) {
    element.addController?.({ hostUpdated: () => updated.push(element) });
  }
}

export const countUpdates = () => updated.splice(0).length;

/** Makes the moves, and counts the renders of piles whose cards did and did not change. */
export async function countPileRenders(moves) {
  const counts = { touched: 0, untouched: 0 };
  const cardsOf = (position, id) => position.split('\n').find((line) => line.startsWith(`${id}:`));
  watchUpdates();
  for (const move of moves) {
    const before = game.game.position;
    updated = [];
    await hurry([move]);
    for (const id of updated.map((element) => element.getAttribute('pile')).filter(Boolean)) {
      counts[cardsOf(before, id) === cardsOf(game.game.position, id) ? 'untouched' : 'touched']++;
    }
  }
  return counts;
}

/** Where to press for a move, and where to let go. */
export function pointsOf(move) {
  const [, from, count = 1, to] = /(\w+)(?::(\d+))?>(\w+)/.exec(move);
  const source = all(`[pile=${from}] scorpion-card`).at(-count);
  return [source, all(`[pile=${to}], [pile=${to}] scorpion-card`).at(-1)].map((element) => {
    const { left, top, width } = element.getBoundingClientRect();
    return [left + width / 2, top + 6];
  });
}

/** Where to press an element, once it is there, lies still and takes presses. */
export async function middleOf(selector) {
  for (const end = performance.now() + 10_000; performance.now() < end;) {
    await rest();
    const [element] = all(selector);
    element?.scrollIntoView({ block: 'nearest' });
    const { left = 0, top = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
    const point = [left + width / 2, top + height / 2];
    if (element?.contains(game.shadowRoot.elementFromPoint(...point))) return point;
  }
  throw new Error(`${selector} cannot be pressed.`);
}

/** Event Timing reports nothing that was quicker than this. */
const QUICKEST_REPORTED_MILLIS = 16;
const responses = [];

export function watchResponses() {
  new PerformanceObserver((list) => responses.push(...list.getEntries())).observe({
    type: 'event',
    durationThreshold: QUICKEST_REPORTED_MILLIS,
  });
}

/** The time from the last tap until the frame that answered it. */
export async function responseMillis() {
  // An entry comes only once its frame is on the screen.
  for (let frames = 0; frames < 6; frames++) await frame();
  await rest();
  const taps = responses.splice(0).filter(({ interactionId }) => interactionId);
  return Math.max(QUICKEST_REPORTED_MILLIS, ...taps.map(({ duration }) => duration));
}

export async function correctLastMove(move) {
  if (game.save().moves.split(' ').at(-1) === move) return;
  game.undo();
  await hurry([move]);
}

export async function importResults(file) {
  game.importData(file);
  await rest();
}

export const countResults = () => game.history.length;

export const moveCount = () => game.game.moveCount;

/** Counts the animation frames asked for, and the animations running, while nothing happens. */
export async function idle(millis) {
  const { requestAnimationFrame: request } = window;
  let frames = 0;
  window.requestAnimationFrame = (callback) => (frames++, request(callback));
  await new Promise((done) => setTimeout(done, millis));
  window.requestAnimationFrame = request;
  return { frames, animations: game.shadowRoot.getAnimations().length };
}

/** Starts numbered games, and makes a move in each. */
export async function churn(games) {
  for (const [deal, move] of games) {
    await game.newGame({ deal });
    await game.updateComplete;
    if (move) game.move(move);
    await game.updateComplete;
    if (deal % 10 === 0) await frame();
  }
  await rest();
}

/** The time from asking for a winnable game until it is rendered, or `null` for a random one. */
export async function timeWinnableGames(variant, count) {
  const times = [];
  game.messages = { unproven: '[unproven]' };
  while (times.length < count) {
    await rest();
    const began = performance.now();
    await game.newGame({ variant });
    await game.updateComplete;
    const millis = performance.now() - began;
    times.push(game.shadowRoot.textContent.includes('[unproven]') ? null : millis);
  }
  return times;
}
