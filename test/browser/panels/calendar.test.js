import { expect } from '@open-wc/testing';
import {
  allInDialog,
  begin,
  choose,
  dealing,
  figuresOf,
  inDialog,
  open,
  rendered,
  win,
  wordsOf,
} from '../support/collection.js';
import { useViewport } from '../support/devices.js';
import { dialog, focused, loadScript, mount, until } from '../support/game.js';
import { press } from '../support/keys.js';
import { middleOf } from '../support/mouse.js';
import { setDate, stub } from '../support/stubs.js';

const PLAY = '[data-command=play]';
const day = (date) => `[data-date="${date}"]`;
const nameOf = (game, date) => inDialog(game, day(date)).getAttribute('aria-label');
const goToJanuary = (date) => setDate(new Date(2027, 0, date, 12));

async function mountCalendar(attributes = { deal: 5 }, markup = undefined) {
  goToJanuary(15);
  const game = await mount(attributes, markup);
  await open(game, 'daily');
  return game;
}

async function pressInGrid(game, ...keys) {
  inDialog(game, '[aria-selected=true]').focus();
  await press(game, ...keys);
  return focused(game)?.dataset.date;
}

describe('the calendar', () => {
  it('continues the game that it shows, whatever grade the page now asks for', async () => {
    goToJanuary(15);
    const game = await mount();
    await game.newGame({ deal: 'daily', difficulty: 'easy' });
    await begin(game);
    await game.newGame({ deal: 5 });
    await open(game, 'daily');
    await dealing(game, () => choose(game, PLAY));
    expect(game.game).to.include({ difficulty: 'easy', moveCount: 3 });
  });

  it('shows the days won, won later, begun and missed, and the streak', async () => {
    goToJanuary(11);
    const game = await mount();
    for (const date of [11, 13, 14]) {
      goToJanuary(date);
      await game.newGame({ deal: 'daily' });
      await win(game);
    }
    goToJanuary(15);
    await game.newGame({ deal: '2027-01-12' });
    await win(game);
    await game.newGame({ deal: '2027-01-10' });
    await begin(game);
    await open(game, 'daily');
    expect(['09', '10', '11', '12', '15', '16'].map((d) => nameOf(game, `2027-01-${d}`))).to.eql([
      'Saturday, January 9, 2027, Missed',
      'Sunday, January 10, 2027, Begun',
      'Monday, January 11, 2027, Won in time',
      'Tuesday, January 12, 2027, Won later',
      'Friday, January 15, 2027, Not played yet',
      'Saturday, January 16, 2027, Still to come',
    ]);
    expect(figuresOf(game)).to.eql({ 'Day streak': '2', 'Best day streak': '2', 'Days won': '4' });
  });

  it('plays a past day, and continues it later', async () => {
    const game = await mountCalendar();
    await choose(game, '[data-command=previous-month]');
    await choose(game, day('2026-12-31'));
    await dealing(game, () => choose(game, PLAY));
    expect(game.game.date).to.equal('2026-12-31');
    await begin(game);
    await game.newGame({ deal: 5 });
    await open(game, 'daily');
    await choose(game, '[data-command=previous-month]');
    await choose(game, day('2026-12-31'));
    expect(wordsOf(inDialog(game, PLAY))).to.equal('Continue');
    await dealing(game, () => choose(game, PLAY));
    expect(game.game).to.include({ date: '2026-12-31', moveCount: 3 });
  });

  it('deals a won day afresh for Play again, and counts it once', async () => {
    const game = await mountCalendar();
    await dealing(game, () => choose(game, PLAY));
    await win(game);
    await open(game, 'daily');
    expect(wordsOf(inDialog(game, PLAY))).to.equal('Play again');
    await dealing(game, () => choose(game, PLAY));
    expect(game.game).to.include({ date: '2027-01-15', moveCount: 0 });
    await win(game);
    await open(game, 'daily');
    expect(figuresOf(game)).to.include({ 'Day streak': '1', 'Days won': '1' });
  });

  it('offers no day that is still to come', async () => {
    const game = await mountCalendar();
    await choose(game, day('2027-01-16'));
    await choose(game, '[data-command=next-month]');
    expect(await pressInGrid(game, 'ArrowDown', 'PageDown')).to.equal('2027-01-15');
  });

  it('keeps a calendar for each variant', async () => {
    const game = await mountCalendar();
    await dealing(game, () => choose(game, PLAY));
    await win(game);
    await open(game, 'daily');
    await choose(game, '[data-command=change-variant]');
    expect(wordsOf(focused(game))).to.equal('Scorpion 1 day in a row');
    await choose(game, '[value=wasp]');
    expect(nameOf(game, '2027-01-15')).to.contain('Not played yet');
    await dealing(game, () => choose(game, PLAY));
    expect(game.game).to.include({ variant: 'wasp', date: '2027-01-15' });
  });

  it('keeps to the page’s variant unless `controls` offers others', async () => {
    const game = await mountCalendar({ deal: 5, controls: 'daily' });
    expect(inDialog(game, '[data-command=change-variant]')).not.to.exist;
    await dealing(game, () => choose(game, PLAY));
    expect(game.game.date).to.equal('2027-01-15');
  });

  it('leads to the puzzles of the variant on the table, if the page offers them', async () => {
    const PUZZLES = '[data-command=puzzles]';
    const game = await mountCalendar();
    await choose(game, PUZZLES);
    await until(() => game.shadowRoot.querySelector('scorpion-puzzles-panel'));
    expect(game.shadowRoot.querySelector('.calendar')).not.to.exist;

    const other = await mountCalendar();
    await choose(other, '[data-command=change-variant]');
    await choose(other, '[value=wasp]');
    expect(inDialog(other, PUZZLES)).not.to.exist;
    expect(inDialog(await mountCalendar({ deal: 5, controls: 'daily' }), PUZZLES)).not.to.exist;
  });

  it('counts down to the next deal, and turns the day at midnight', async () => {
    const game = await mountCalendar();
    expect(wordsOf(dialog(game))).to.contain('12:00:00');
    setDate(new Date(2027, 0, 16, 0, 0, 5));
    await until(() => wordsOf(dialog(game)).includes('23:59:55'));
    expect(inDialog(game, '[aria-current=date]').dataset.date).to.equal('2027-01-16');
  });

  it('promises nothing beyond the visit where nothing is saved', async () => {
    const warning = 'only until you leave';
    expect(wordsOf(dialog(await mountCalendar({ deal: 5, saving: 'off' })))).to.contain(warning);
    const stored = await mountCalendar();
    expect(wordsOf(dialog(stored))).not.to.contain(warning);
  });

  it('is filled whatever the browser calls its language', async () => {
    stub(navigator, 'language', { value: 'en-US@posix' });
    expect(allInDialog(await mountCalendar(), '[data-date]')).to.have.length(31);
  });

  it('shows the streak and today without scrolling on a phone', async () => {
    await useViewport(390, 720);
    const game = await mountCalendar();
    for (const selector of ['.figures > div', day('2027-01-31')]) {
      const part = inDialog(game, selector);
      expect(part.contains(game.shadowRoot.elementFromPoint(...middleOf(part)))).to.be.true;
    }
  });

  it('shows its legend whole on a short phone, and keeps a won day within its week', async () => {
    goToJanuary(15);
    const game = await mount({ deal: 'daily' });
    await win(game);
    await open(game, 'daily');
    const edge = (selector) => inDialog(game, selector).getBoundingClientRect();
    for (const size of [
      [390, 664],
      [375, 553],
      [320, 568],
    ]) {
      await useViewport(...size);
      expect(edge('.legend').bottom, `${size}`).to.be.at.most(edge('.calendar-foot').top);
      const star = edge(`${day('2027-01-15')} .icon`);
      expect(star.bottom, `${size}`).to.be.at.most(edge(day('2027-01-22')).top);
    }
  });

  it('names months and days in the page’s language', async () => {
    await mount();
    await loadScript('/dist/locales/de.js');
    const game = await mountCalendar({ deal: 5, lang: 'de' });
    expect(wordsOf(inDialog(game, '#month'))).to.equal('Januar 2027');
    expect(inDialog(game, 'th').abbr).to.equal('Montag');
  });
});

describe('the calendar’s grid', () => {
  it('is one tab stop, whose keys cross into other months and play a day', async () => {
    const game = await mountCalendar();
    expect(await pressInGrid(game, 'ArrowLeft', 'ArrowUp')).to.equal('2027-01-07');
    expect(await pressInGrid(game, 'ArrowUp')).to.equal('2026-12-31');
    expect(await pressInGrid(game, 'PageUp')).to.equal('2026-11-30');
    await rendered(game);
    expect(allInDialog(game, '[role=grid] [tabindex="0"]')).to.eql([focused(game)]);
    await dealing(game, () => press(game, 'Enter'));
    expect(game.game).to.include({ date: '2026-11-30', moveCount: 0 });
  });

  it('keeps focus when the month is turned by a press that takes none', async () => {
    const game = await mountCalendar();
    inDialog(game, '[aria-selected=true]').focus();
    inDialog(game, '[data-command=previous-month]').click();
    await rendered(game);
    expect(focused(game)?.dataset.date).to.equal('2026-12-15');
  });

  it('follows the arrows as they point where it runs from the right', async () => {
    const game = await mountCalendar();
    dialog(game).dir = 'rtl';
    const leftOf = (date) => inDialog(game, day(date)).getBoundingClientRect().left;
    expect(await pressInGrid(game, 'ArrowRight')).to.equal('2027-01-14');
    expect(leftOf('2027-01-14')).to.be.above(leftOf('2027-01-15'));
  });
});
