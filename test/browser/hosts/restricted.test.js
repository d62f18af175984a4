import { expect } from '@open-wc/testing';
import { closeDialog } from '../support/controls.js';
import { afterFrames, card, DEAL_5_WIN, dialog, settled } from '../support/game.js';
import { click, drag } from '../support/mouse.js';
import {
  eventually,
  expectDrag,
  GAME,
  openGame,
  openPage,
  SCRIPT,
  snippetOf,
} from './support/page.js';

const policy = (await snippetOf('/docs/frameworks.md', 'text')).trim();

describe('a page with the strict security policy that the docs give', () => {
  it('does enforce it', async () => {
    const page = await openPage('<p style="color: red"></p>', { policy });
    await eventually(() => page.problems.length);
    expect(page.problems.splice(0).join()).to.contain('style-src');
    expect(policy).to.contain("default-src 'none'").and.contain('require-trusted-types-for');
  });

  it('sees no violation from a drag, a hint, each dialog or a win', async () => {
    const { page, game } = await openGame(GAME, { policy });
    await expectDrag(game);
    expect(await game.hint()).to.be.a('string');
    for (const command of ['new', 'rules', 'stats', 'settings']) {
      game.run(command);
      await settled(game);
      expect(dialog(game), command).to.exist;
      await closeDialog(game);
    }
    for (const move of DEAL_5_WIN.slice(1)) game.move(move);
    await settled(game);
    await afterFrames();

    expect(page.heard.at(-1).type).to.equal('win');
    expect(page.problems).to.eql([]);
  });

  it('gets the same layout as any other page', async () => {
    const boxIn = async (options) => {
      const { game } = await openGame(GAME, options);
      return card(game, 'TH').getBoundingClientRect().toJSON();
    };
    expect(await boxIn({ policy })).to.eql(await boxIn({}));
  });

  it('gets a winnable deal, which takes a search', async () => {
    const { game } = await openGame('<scorpion-solitaire></scorpion-solitaire>', { policy });
    expect((await game.solve()).verdict).to.equal('winnable');
  });

  it('can load the file twice if it allows duplicates', async () => {
    const { game } = await openGame(GAME + SCRIPT, { policy: `${policy} 'allow-duplicates'` });
    await expectDrag(game);
  });
});

describe('a sandboxed frame', () => {
  /** Runs in the frame, which the test cannot reach into, and answers each message with its state. */
  function reporter() {
    addEventListener('message', async ({ ports: [port] }) => {
      const game = document.querySelector('scorpion-solitaire');
      await game.updateComplete;
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const grips = {};
      for (const element of game.shadowRoot.querySelectorAll('[card], [data-command]')) {
        const { left, top, width } = element.getBoundingClientRect();
        const name = element.getAttribute('card') ?? element.dataset.command;
        grips[name] = [Math.round(left + width / 2), Math.round(top + 8)];
      }
      const { heard, problems, warnings } = window;
      port.postMessage({ grips, heard, problems, warnings });
    });
  }

  async function openSandbox(attributes) {
    const page = await openPage(
      `<scorpion-solitaire deal="5" ${attributes}></scorpion-solitaire><script>(${reporter})()</script>`,
      { sandbox: 'allow-scripts' },
    );
    return () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(data);
        page.postMessage('report', '*', [port2]);
      });
  }

  const summary = ({ heard }) => heard.map(({ type, code, move }) => code ?? move ?? type);

  it('plays without a word when saving is off', async () => {
    const report = await openSandbox('saving="off"');
    const { grips } = await report();
    await drag(grips['5H'], grips['6H']);
    const state = await report();
    expect(summary(state)).to.eql(['start', 't1:4>t3']);
    expect([...state.problems, ...state.warnings]).to.eql([]);
  });

  it('plays on, and says once that storage is blocked, when it is on', async () => {
    const report = await openSandbox('');
    const { grips } = await report();
    await drag(grips['5H'], grips['6H']);
    const state = await report();
    expect(summary(state)).to.have.members(['storage-blocked', 'start', 't1:4>t3']);
    expect(state.warnings).to.have.length(1);
    expect(state.problems).to.eql([]);
  });

  it('starts a game from the dialog, though forms are forbidden', async () => {
    const report = await openSandbox('new-deals="random" saving="off"');
    await click((await report()).grips.new);
    await click((await report()).grips.play);
    const state = await report();
    expect(summary(state)).to.eql(['start', 'start']);
    expect(state.problems).to.eql([]);
  });
});
