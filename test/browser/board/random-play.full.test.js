import { expect } from '@open-wc/testing';
import { ONE_FROM_STUCK, THREE_FROM_WIN } from '../../support/positions.js';
import {
  faces,
  findAll,
  focused,
  heardOf,
  marked,
  mount,
  picture,
  settled,
} from '../support/game.js';
import { focusBoard } from '../support/keys.js';
import { formatMove, formatPosition, legalMoves, replay, VARIANT_IDS } from '../support/rules.js';
import { watchConsole } from '../support/stubs.js';

/** Picks from lists, the same way for the same seed. */
function chooser(seed) {
  return (list) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((seed / 2 ** 32) * list.length)];
  };
}

const movesOf = (game) => legalMoves(replay(game.save()).position).map(formatMove);

describe('after random moves', () => {
  it('undoing all and redoing all gives back each position, in every variant', async () => {
    const game = await mount();
    for (const [seed, variant] of VARIANT_IDS.entries()) {
      const pick = chooser(seed);
      await game.newGame({ variant, deal: seed + 1 });
      const positions = [game.game.position];
      while (positions.length < 60 && game.move(pick(movesOf(game))))
        positions.push(game.game.position);
      const walk = (step) => {
        const seen = [game.game.position];
        while (step()) seen.push(game.game.position);
        return seen;
      };
      expect(positions, variant).to.have.length.above(1);
      expect(
        walk(() => game.undo()),
        variant,
      ).to.eql(positions.toReversed());
      expect(
        walk(() => game.redo()),
        variant,
      ).to.eql(positions);
    }
  });
});

const KEYS = [
  ...'udrp?kq7cms   ',
  'Enter',
  'Enter',
  'Escape',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'End',
];
const SMALL_GAMES = [
  'scorpion',
  'wasp',
  'scorpion-head',
  'scorpion-tail',
  'three-blind-mice',
  'russian',
];

// These leave out the solver and the exercises, and number each deal, so that a seed always plays the same way.
const CLICKABLE =
  'button:not([data-command=hint], [data-command=solution], [data-command=rewind], [data-command=review], [data-command=newGame], [data-command=play], [data-command=finish], [data-command=learn], [data-command=puzzles]), [type=checkbox]:not([name=showWinnable])';

const ACTIONS = {
  move: (game, pick) => game.move(pick(movesOf(game))),
  'movable card': (game, pick) => pick(findAll(game, '[movable], [target]'))?.click(),
  'any card': (game, pick) => pick(findAll(game, '[role=option]')).click(),
  button: (game, pick) => pick(findAll(game, CLICKABLE))?.click(),
  key: (game, pick) =>
    focused(game)?.dispatchEvent(
      new KeyboardEvent('keydown', { key: pick(KEYS), bubbles: true, composed: true }),
    ),
  history: (game, pick) => game[pick(['undo', 'undo', 'redo', 'redo', 'restart'])](),
  'other game': (game, pick) =>
    pick([
      () => game.newGame({ variant: pick(SMALL_GAMES), deal: pick([5, 6, 7]) }),
      () => (game.variant = pick(SMALL_GAMES)),
      () => (game.deal = pick([5, 6, 7])),
      () => (game.completedRuns = pick(['stay', 'clear'])),
      () => (game.controls = pick(['', '', 'none', 'undo settings'])),
      () =>
        game.load({
          version: 1,
          variant: 'scorpion',
          startPosition: pick([THREE_FROM_WIN, ONE_FROM_STUCK]),
          moves: '',
        }),
    ])(),
};
const MIX = [...Object.keys(ACTIONS), 'move', 'move', 'movable card', 'key', 'key', 'key'];

describe('through a random mix of methods, attributes, clicks and keys', () => {
  for (const seed of [1, 2, 3, 4]) {
    it(`the picture, the focus and the record stay true (seed ${seed})`, async () => {
      localStorage.clear();
      const logged = watchConsole();
      const pick = chooser(seed);
      const game = await mount({ deal: 5, 'storage-key': 'game' });
      focusBoard(game);
      for (let step = 0; step < 250; step++) {
        const names = Array.from({ length: pick([1, 1, 1, 3]) }, () => pick(MIX));
        for (const name of names) ACTIONS[name](game, pick);
        await settled(game);
        const when = `step ${step}: ${names}`;
        expect(picture(game), when).to.eql(faces(game));
        expect(formatPosition(replay(game.save()).position), when).to.equal(game.game.position);
        expect(findAll(game, '[pile] [tabindex="0"]'), when).to.have.length(1);
        expect(marked(game, 'aria-selected').length, when).to.be.below(2);
        expect(!!focused(game), `focus at ${when}`).to.equal(true);
      }
      expect([heardOf(game, 'error'), logged.error]).to.eql([[], []]);
    });
  }
});
