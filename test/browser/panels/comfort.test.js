import { expect } from '@open-wc/testing';
import { THEMES } from '../../../dist/lib/storage/settings.js';
import { ONE_FROM_WIN } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { contrast, mix } from '../support/contrast.js';
import { closeDialog, command, toggleSetting } from '../support/controls.js';
import {
  button,
  card,
  change,
  dialog,
  find,
  findAll,
  focused,
  mount,
  pile,
  play,
  settled,
  shownText,
  until,
} from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { tap } from '../support/mouse.js';
import { afterTest, stub } from '../support/stubs.js';

const frameStyle = (game) => getComputedStyle(find(game, '.frame'));
const tableOf = (game) => frameStyle(game).backgroundColor;

async function chooseTheme(game, theme) {
  await command(game, 'settings');
  await tap(game, dialog(game).querySelector(`[name=theme][value=${theme}]`));
  await closeDialog(game);
}

describe('themes', () => {
  it('each meet AA', async () => {
    const game = await mount();
    for (const theme of THEMES) {
      await change(game, { theme });
      const style = frameStyle(game);
      const colours = (name) => style.getPropertyValue(`--${name}`).match(/#\w+/g);
      const [face] = colours('theme-card-face');
      const grounds = {
        table: colours('table'),
        panel: [...colours('panel'), mix(colours('panel')[0], colours('gilt')[0], 0.09)],
        accent: colours('accent'),
        card: [face, mix(face, colours('accent')[0], 0.35)],
      };
      const inks = {
        table: ['text'],
        panel: ['panel-text', 'strong', 'muted', 'good', 'bad'],
        accent: ['accent-text'],
        card: ['theme-red', 'theme-black'],
      };
      for (const [name, shades] of Object.entries(grounds)) {
        for (const ink of inks[name]) {
          const least = Math.min(...shades.map((shade) => contrast(shade, colours(ink)[0])));
          expect(least, `${theme}: ${ink} on ${name}`).to.be.at.least(4.5);
        }
      }
    }
  });

  it('each have a table and a card back of their own, chosen from swatches', async () => {
    const game = await mount();
    const [tables, backs] = [new Set(), new Set()];
    for (const theme of THEMES) {
      await chooseTheme(game, theme);
      tables.add(tableOf(game));
      backs.add(getComputedStyle(find(game, 'scorpion-card:not([card])')).backgroundColor);
    }
    expect([tables.size, backs.size]).to.eql([5, 5]);
  });

  it('give way to the page’s properties, and then only high contrast is offered', async () => {
    const game = await mount({ deal: 5, theme: 'wine', style: '--scorpion-table: rgb(1, 2, 3)' });
    expect(tableOf(game)).to.equal('rgb(1, 2, 3)');
    await command(game, 'settings');
    const offered = () => findAll(game, '[name=theme]').map(({ value }) => value);
    expect(offered()).to.eql(['wine', 'contrast']);
    find(game, '[name=theme][value=contrast]').click();
    await settled(game);
    expect(tableOf(game)).to.equal('rgb(0, 0, 0)');
    await change(game, { controls: '+themes' });
    expect([offered().length, game.can('new')]).to.eql([5, true]);
    await change(game, { controls: '-themes' });
    expect([offered(), tableOf(game)]).to.eql([[], 'rgb(1, 2, 3)']);
  });

  it('do not put a theme that was chosen earlier on a page’s own table', async () => {
    const game = await mount({ deal: 5, style: '--scorpion-table: #000' });
    game.settings = { theme: 'paper' };
    await settled(game);
    expect(frameStyle(game).color).to.equal('rgb(255, 255, 255)');
  });

  it('replace the page’s look where it names them, and can give it back', async () => {
    const style = '--scorpion-table: rgb(1, 2, 3)';
    const game = await mount({ deal: 5, controls: 'settings themes', style });
    await chooseTheme(game, 'contrast');
    expect(tableOf(game)).to.equal('rgb(0, 0, 0)');
    await chooseTheme(game, 'felt');
    expect(tableOf(game)).to.equal('rgb(1, 2, 3)');
  });

  it('write in the page’s ink alone on its dark panel', async () => {
    const style = '--scorpion-panel: #111; --scorpion-panel-text: rgb(250, 251, 252)';
    const game = await mount({ deal: 5, style });
    await command(game, 'settings');
    const inks = findAll(
      game,
      'dialog :is(h2, h3, legend, small, label, [role=switch]:not(:checked))',
    ).map((element) => getComputedStyle(element).color);
    expect([...new Set(inks)]).to.eql(['rgb(250, 251, 252)']);
  });
});

describe('sounds', () => {
  /** Counts the voices that are started. */
  function listenToAudio() {
    const heard = { voices: 0 };
    const { stop } = AudioScheduledSourceNode.prototype;
    stub(AudioScheduledSourceNode.prototype, 'stop', {
      value(time) {
        heard.voices++;
        stop.call(this, time);
      },
    });
    return heard;
  }

  it('are off until the player wants them', async () => {
    const heard = listenToAudio();
    const game = await mount();
    await tap(game, card(game, '5H'));
    expect(heard.voices).to.equal(0);
    await toggleSetting(game, 'sound');
    await play(game, 't3:7>t5');
    expect(heard.voices).to.be.above(0);
  });

  it('tell a refusal, and a win from a move', async () => {
    const heard = listenToAudio();
    const voicesOf = async (attributes, act) => {
      const game = await mount({ ...attributes, sound: 'on' });
      heard.voices = 0;
      await act(game);
      game.remove();
      return heard.voices;
    };
    const refusal = await voicesOf({ deal: 5 }, (game) => tap(game, card(game, '9S')));
    const move = await voicesOf({ deal: 5 }, (game) => play(game, 't1:4>t3'));
    const win = await voicesOf({ 'start-position': ONE_FROM_WIN }, (game) => play(game, 't5>t1'));
    expect(refusal).to.be.above(0);
    expect(win).to.be.above(move);
  });
});

describe('pause', () => {
  it('hides the cards behind a Resume button, and gives focus back', async () => {
    const game = await mount();
    const visibility = () => getComputedStyle(card(game, '5H')).visibility;
    focusBoard(game);
    await command(game, 'pause');
    expect([visibility(), focused(game).dataset.command]).to.eql(['hidden', 'resume']);
    await press(game, 'Enter');
    expect([visibility(), game.game.paused]).to.eql(['visible', false]);
    expect(focused(game).closest('scorpion-board')).to.exist;
  });
});

describe('full screen', () => {
  itWith('devtools', 'fills the screen, and offers the way out', async () => {
    const game = await mount();
    afterTest(() => document.fullscreenElement && document.exitFullscreen());
    await tap(game, button(game, 'more'));
    await tap(game, button(game, 'fullscreen'));
    await until(() => /Leave full screen/.test(button(game, 'fullscreen').textContent));
    expect(find(game, '.frame').offsetHeight).to.equal(innerHeight);
  });

  it('has no button where the browser forbids it', async () => {
    stub(document, 'fullscreenEnabled', { value: false });
    expect(button(await mount(), 'fullscreen')).not.to.exist;
  });
});

describe('fair hints', () => {
  it('are the player’s to choose, unless the page insists on them', async () => {
    const game = await mount();
    await toggleSetting(game, 'hintMode');
    expect(game.settings.hintMode).to.equal('fair');
    await change(game, { 'hint-mode': 'fair' });
    await command(game, 'settings');
    expect(find(game, '[name=hintMode], [name=showWinnable]')).not.to.exist;
  });
});

describe('the question before the stock', () => {
  it('can be turned off in Settings', async () => {
    const game = await mount();
    await toggleSetting(game, 'askBeforeDeal');
    await tap(game, pile(game, 'stock'));
    expect(game.game.moveCount).to.equal(1);
  });
});

describe('the marks on movable cards', () => {
  async function afterFirstWin() {
    const game = await mount({ 'start-position': ONE_FROM_WIN });
    await play(game, 't5>t1');
    await game.newGame({ deal: 5 });
    await settled(game);
    expect(shownText(game)).to.contain('no longer marked');
    return game;
  }
  const areShown = (game) => find(game, 'scorpion-board').hasAttribute('mark-movable');

  it('go after the first win, with a word that is not said again', async () => {
    const game = await afterFirstWin();
    await play(game, 'deal');
    game.remove();
    const later = await mount({ deal: 6 });
    expect([shownText(later).includes('marked'), areShown(later)]).to.eql([false, false]);
  });

  it('can be kept with one press', async () => {
    const game = await afterFirstWin();
    await tap(game, button(game, 'keepMarks'));
    expect([shownText(game).includes('marked'), areShown(game)]).to.eql([false, true]);
  });
});
