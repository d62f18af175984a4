import { clickTool, showSolution } from './controls.js';
import { card, DEAL_5_WIN } from './game.js';
import { dragWithoutDrop } from './mouse.js';
import { keepLedger } from './ledger.js';
import { addScript, eventually, expectDrag, openPage, shown } from '../hosts/support/page.js';

const STORAGE_KEY = 'removal';

export async function openWatched() {
  const page = await openPage(
    '<button style="position: fixed; inset: auto 0 0 auto">Elsewhere</button>',
    { head: '' },
  );
  const running = keepLedger(page);
  await addScript(page);
  return { page, running };
}

export async function addGame(page) {
  const game = page.document.createElement('scorpion-solitaire');
  page.document.body.append(Object.assign(game, { deal: 5, storageKey: STORAGE_KEY }));
  await shown(game);
  return game;
}

/** Each leaves the game busy, and names something that it has running by then. */
export const MOMENTS = {
  'before any move': ['ResizeObserver', () => {}],
  'while the clock runs': ['setTimeout', (game) => expectDrag(game)],
  'in mid-drag': ['pointermove listener', (game) => dragWithoutDrop(card(game, '5H'), [400, 300])],
  'with a dialog open': ['MutationObserver', (game) => clickTool(game, 'settings')],
  'while it shows the solution': [
    'setTimeout',
    async (game) => {
      await showSolution(game);
      await eventually(() => game.game.moveCount);
    },
  ],
  'as it celebrates a win': [
    'ResizeObserver',
    async (game) => {
      for (const move of DEAL_5_WIN) game.move(move);
      await game.updateComplete;
    },
  ],
  'while it chooses a deal': [
    'search',
    (game) => void game.newGame({ variant: 'spider', deal: '2027-01-15' }),
  ],
  'while it solves': [
    'search',
    async (game) => {
      await game.newGame({ variant: 'spider', deal: 1 });
      game.solve();
      // The solver is imported first. From the one file that takes microtasks, in which no search can end.
      for (let count = 0; count < 100; count++) await null;
    },
  ],
};
