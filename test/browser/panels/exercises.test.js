import { expect } from '@open-wc/testing';
import { formatMove, variants } from '../../../dist/lib/rules/index.js';
import { dailyPuzzles } from '../../../dist/lib/solver/index.js';
import { expectNoViolations, inPage } from '../support/axe.js';
import { usePage, usePhone } from '../support/devices.js';
import {
  board,
  button,
  card,
  dialog,
  faces,
  find,
  findAll,
  focused,
  marked,
  mount,
  picture,
  pile,
  play,
  settled,
  spoken,
  until,
} from '../support/game.js';
import { playByThumb, tapAt } from '../support/gestures.js';
import { press } from '../support/keys.js';
import { finishLesson, SCORPION_LESSON } from '../support/lesson.js';
import { playByMouse, tap } from '../support/mouse.js';
import { setDate, stopTime, stopTimers } from '../support/stubs.js';
import { misfits } from '../support/text-fit.js';

const DAY = '2027-01-15';
const FULL_PAGE = { deal: 5, style: 'height: 100vh' };
const puzzles = dailyPuzzles(variants.scorpion, DAY);

/** Words as they are read out, which names each card. */
function wordsIn(game, selector) {
  const copy = find(game, selector).cloneNode(true);
  for (const mark of copy.querySelectorAll('[aria-hidden]')) mark.remove();
  return copy.textContent.replace(/\s+/g, ' ').trim();
}

const heading = (game) => wordsIn(game, '.brief h2');
const message = (game) => wordsIn(game, '.brief-message');
const starsOnTabs = (game) =>
  findAll(game, '.puzzle-tabs button').map((tab) => tab.querySelectorAll('.earned').length);

function exercisesOf(game) {
  const heard = [];
  game.addEventListener('scorpion-exercise', ({ detail }) => heard.push(detail));
  return heard;
}

async function opened(game) {
  await until(() => find(game, '.exercise-buttons button:not([data-command=stop])'));
  await settled(game);
}

async function open(game, command) {
  game.run(command);
  await opened(game);
}

const touchButton = (game, name) => tapAt(game, findAll(game, `[data-command=${name}]`).at(-1));

describe('the lesson', () => {
  it('leads a newcomer by touch from the first screen to a game', async () => {
    await usePhone(320, 568);
    const game = await mount(FULL_PAGE);
    const [heard, before] = [exercisesOf(game), game.save()];
    await touchButton(game, 'learn');
    await opened(game);
    const pass = stopTimers();

    await tapAt(game, card(game, '7C'));
    expect(message(game)).to.match(/seven of clubs goes only on.*Move the six of hearts/);
    expect([marked(game, 'hinted'), marked(game, 'target')]).to.eql([['6H'], ['7H']]);

    const headings = [];
    for (const taps of SCORPION_LESSON) {
      headings.push(heading(game));
      expect(misfits(game)).to.eql([]);
      for (const name of taps.split(' ')) await tapAt(game, card(game, name) ?? pile(game, name));
      pass(2000);
      await settled(game);
    }
    expect([...headings, heading(game)]).to.eql([
      'Build down',
      'Move several cards',
      'Turn a card over',
      'Fill an empty column',
      'Use the stock',
      'Win the game',
      'You are ready!',
    ]);
    expect(heard).to.eql([{ kind: 'lesson', variant: 'scorpion' }]);

    await touchButton(game, 'play');
    expect(picture(game)).to.eql(faces(game));
    expect(game.save()).to.eql(before);
    expect(find(game, '.welcome')).to.equal(null);
  });

  it('ends with an easy deal for a newcomer whose page has a hard one', async () => {
    const game = await mount({ deal: DAY, difficulty: 'hard' });
    await open(game, 'learn');
    await finishLesson(game);
    expect(wordsIn(game, '.exercise-buttons')).to.equal('Puzzles Play · Hard Play · Easy');
    button(game, 'play-easy').click();
    await until(() => game.game.difficulty === 'easy');
  });

  it('is played by keys, says each step, and leaves the game and its clock alone', async () => {
    const passSeconds = stopTime();
    const game = await mount({ deal: 5 });
    await play(game, 't1:4>t3');
    const [before, heardBefore] = [game.save(), game.heard.length];
    button(game, 'undo').focus();
    await open(game, 'learn');
    const pass = stopTimers();
    expect(spoken(game)).to.contain('Step 1 of 6.').and.contain('six of hearts');

    await press(game, '6', 'Enter');
    expect(spoken(game)).to.match(/^Moved the six of hearts.*Well done!/);
    pass(2000);
    passSeconds(30);
    await settled(game);
    expect(spoken(game)).to.contain('Step 2 of 6.');
    await press(game, 'h');
    expect(focused(game).closest('scorpion-board')).to.equal(board(game));
    expect(marked(game, 'hinted')).to.eql(['9H']);
    await press(game, 'u');
    expect(heading(game)).to.equal('Build down');

    await press(game, 'Escape');
    expect(picture(game)).to.eql(faces(game));
    expect([game.save(), game.heard.length]).to.eql([before, heardBefore]);
  });

  it('follows the variant', async () => {
    const game = await mount({ deal: 5 });
    await open(game, 'learn');
    game.variant = 'yukon';
    await until(() => message(game).includes('other colour'));
    await settled(game);
    expect(card(game, '6S')).not.to.equal(null);
  });
});

describe('the puzzles', () => {
  beforeEach(() => setDate(new Date(`${DAY}T12:00`)));

  it('are solved by thumb, and their stars are kept and shared', async () => {
    await usePhone(390, 664);
    const game = await mount(FULL_PAGE);
    const [heard, before] = [exercisesOf(game), game.save()];
    await open(game, 'puzzles');
    const [{ par, solution }, second] = puzzles;
    expect(heading(game)).to.contain(`in ${par} moves`);
    for (const move of solution) await playByThumb(game, formatMove(move));
    expect(heard).to.eql([
      { kind: 'puzzle', variant: 'scorpion', date: DAY, number: 1, moveCount: par, par },
    ]);
    expect(starsOnTabs(game)).to.eql([3, 0, 0]);
    expect([game.save(), game.history]).to.eql([before, []]);

    await touchButton(game, 'share');
    await until(() => dialog(game));
    expect(dialog(game).textContent).to.match(/Puzzles, Jan 15, 2027\n⭐⭐⭐ .*\n⬜⬜⬜ /);

    game.remove();
    const again = await mount(FULL_PAGE);
    await open(again, 'puzzles');
    expect(starsOnTabs(again)).to.eql([3, 0, 0]);
    expect(heading(again)).to.contain(`in ${second.par} moves`);
  });

  it('can be undone and tried again, and the answer earns no star', async () => {
    await usePage(1000, 640);
    const game = await mount({ deal: 5 }, inPage(1000));
    const heard = exercisesOf(game);
    await open(game, 'puzzles');
    const [start, { solution }] = [picture(game), puzzles[0]];
    await playByMouse(game, formatMove(solution[0]));
    expect(picture(game)).not.to.eql(start);
    await tap(game, button(game, 'undo'));
    expect(picture(game)).to.eql(start);

    await press(game, 'd');
    expect(message(game)).to.contain('stock is not dealt');
    await tap(game, button(game, 'answer'));
    expect(find(game, '.brief-message [aria-hidden]:has(.card-chip)').textContent).to.match(
      /^Move the \w+[♣♦♥♠] to (the \w+[♣♦♥♠]|an empty column)\.$/,
    );
    await expectNoViolations(game);
    for (let left = solution.length; left; left--) {
      expect(marked(game, 'hinted')).to.have.length(1);
      await tap(game, button(game, 'stepForward'));
    }
    expect(message(game)).to.contain('That is the answer');
    expect([heard, starsOnTabs(game)]).to.eql([[], [0, 0, 0]]);
    await tap(game, button(game, 'tryAgain'));
    expect(picture(game)).to.eql(start);
  });

  it('lie beside the table, whole, at every size', async () => {
    const game = await mount(FULL_PAGE);
    await open(game, 'puzzles');
    for (const size of ['320 568', '390 664', '667 375', '1280 720']) {
      await usePage(...size.split(' ').map(Number));
      await settled(game);
      const table = board(game).getBoundingClientRect();
      for (const part of findAll(game, '.brief, .exercise-buttons')) {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        const isClear = bottom <= table.top || top >= table.bottom || left >= table.right;
        expect(isClear && right <= innerWidth && bottom <= innerHeight, size).to.equal(true);
      }
      expect(misfits(game), size).to.eql([]);
    }
  });
});
