import { fixture } from '@open-wc/testing';

const EVENTS = ['start', 'move', 'undo', 'redo', 'stuck', 'win', 'error'];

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

/** Puts a game in the page, and waits until its cards lie still. Its events are in `heard`. */
export async function mount(attributes = { deal: 5 }) {
  if (!customElements.get('scorpion-solitaire')) await loadScript();
  const game = document.createElement('scorpion-solitaire');
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  game.heard = listen(game);
  (await fixture('<div></div>')).append(game);
  await settled(game);
  return game;
}

/** Waits for the render, and runs its animations to their end. */
export async function settled(game) {
  await game.updateComplete;
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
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
