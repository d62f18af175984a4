import { expect } from '@open-wc/testing';
import { ONE_FROM_STUCK, ONE_FROM_WIN, run, withRest } from '../../support/positions.js';
import { itWith } from '../support/abilities.js';
import { command } from '../support/controls.js';
import { devtools } from '../support/devices.js';
import {
  card,
  change,
  find,
  findAll,
  movesHeard,
  pile,
  play,
  settled,
  spoken,
} from '../support/game.js';
import { focusBoard, press } from '../support/keys.js';
import { middleOf, tap } from '../support/mouse.js';
import { stopTimers } from '../support/stubs.js';
import { mount } from './mount.js';

/** The nodes that assistive technology is given, in order, each as `{ role, name, ...properties }`. */
async function accessibilityTree() {
  const { nodes } = await devtools('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const flatten = (node) => [
    node,
    ...(node.childIds ?? []).flatMap((id) => (byId.has(id) ? flatten(byId.get(id)) : [])),
  ];
  return flatten(nodes[0])
    .filter(({ ignored }) => !ignored)
    .map(({ role, name, properties = [] }) => ({
      ...Object.fromEntries(properties.map((property) => [property.name, property.value.value])),
      role: role.value,
      name: name?.value,
    }));
}

const named = (tree, wanted) => tree.filter(({ role }) => role === wanted).map(({ name }) => name);

describe('the accessibility tree', () => {
  itWith(
    'devtools',
    'has one composite widget, and a name for each card that alone says its pile',
    async () => {
      await mount();
      const tree = await accessibilityTree();
      expect(named(tree, 'listbox')).to.eql(['Scorpion']);
      expect(named(tree, 'group').filter((name) => /column|stock/.test(name))).to.eql([]);
      expect(named(tree, 'option').slice(0, 6)).to.eql([
        'stock, 3 cards left',
        '3 face-down cards, column 1',
        'five of hearts, column 1, 3 cards on it, can move',
        'eight of hearts, column 1, 2 cards on it',
        'nine of diamonds, column 1, 1 card on it',
        'ten of hearts, column 1',
      ]);
      expect(named(tree, 'option')).to.have.length(1 + 4 + 37);
      expect(named(tree, 'image')).to.eql([]);
      expect(named(tree, 'button')).to.include.members(['New', 'Undo', 'Hint']).and.not.include('');
    },
  );

  itWith('devtools', 'follows a move, and shows focus and the card in hand', async () => {
    const game = await mount();
    await play(game, 't1:4>t3');
    focusBoard(game);
    await press(game, 'ArrowUp', 'ArrowUp', 'ArrowUp', ' ');
    const options = (await accessibilityTree()).filter(({ role }) => role === 'option');
    expect(named(options, 'option')).to.include.members([
      '2 face-down cards, column 1',
      'three of clubs, column 1',
      'five of hearts, column 3, 3 cards on it',
    ]);
    const held = ['jack of clubs, column 3, 6 cards on it, can move'];
    expect(
      named(
        options.filter(({ selected }) => selected),
        'option',
      ),
    ).to.eql(held);
    expect(
      named(
        options.filter(({ focused }) => focused),
        'option',
      ),
    ).to.eql(held);
  });

  itWith('devtools', 'does not give a card as selected for having focus', async () => {
    const game = await mount();
    focusBoard(game);
    await press(game, 'ArrowUp');
    const options = (await accessibilityTree()).filter(({ role }) => role === 'option');
    expect(options.filter(({ focused }) => focused)).to.have.length(1);
    expect(options.filter(({ selected }) => selected)).to.eql([]);
  });

  itWith('devtools', 'names empty places by what they take', async () => {
    await mount({ variant: 'russian', 'start-position': withRest('t1: ... AC') });
    const options = named(await accessibilityTree(), 'option');
    expect(options).to.include.members([
      'column 2, empty, takes a king',
      'foundation 2, empty, takes the ace of spades',
    ]);
  });

  itWith('devtools', 'has one polite live region, and names an open dialog', async () => {
    await command(await mount(), 'settings');
    const tree = await accessibilityTree();
    expect(tree.filter(({ live }) => live).map(({ live }) => live)).to.eql(['polite']);
    expect(named(tree, 'dialog')).to.eql(['Settings']);
    expect(named(tree, 'switch')).to.have.length.of.at.least(5).and.not.include('');
  });
});

describe('a press in the middle of a card’s box, as touch screen readers and voice control make', () => {
  it('lands on that card, however it is covered', async () => {
    const game = await mount();
    for (const stop of findAll(game, '[role=option]')) {
      expect(game.shadowRoot.elementFromPoint(...middleOf(stop)).ariaLabel).to.equal(
        stop.ariaLabel,
      );
    }
    await tap(game, middleOf(card(game, '5H')));
    expect(movesHeard(game)).to.eql(['t1:4>t3']);
  });
});

describe('a synthetic click, as touch screen readers and voice control send', () => {
  it('plays a card, and deals', async () => {
    const game = await mount();
    card(game, '5H').click();
    await settled(game);
    find(game, '[pile=stock] [role=option]').click();
    expect(movesHeard(game)).to.eql(['t1:4>t3', 'deal']);
  });

  it('can choose between places', async () => {
    const game = await mount({
      variant: 'wasp',
      'start-position': withRest('t1: ... 7C; stock: 2H 4H 6H'),
    });
    card(game, '7C').click();
    await settled(game);
    pile(game, 't6').querySelector('[role=option]').click();
    expect(movesHeard(game)).to.eql(['t1>t6']);
  });
});

describe('the live region', () => {
  /** Everything that is put in the region while `act` runs. */
  async function saidDuring(game, act) {
    const said = [];
    const observer = new MutationObserver(() => said.push(spoken(game)));
    observer.observe(find(game, '[aria-live]'), {
      childList: true,
      characterData: true,
      subtree: true,
    });
    await act(game);
    await settled(game);
    observer.disconnect();
    return said.filter(Boolean);
  }

  const RUN = withRest(`t1: ${run('C', 'K', '2')}; t2: AC; t3: ... 5D; t4: 4D`);
  const keys =
    (...pressed) =>
    (game) =>
      press(game, ...pressed);

  for (const [what, position, act, words] of [
    [
      'a move and the card turned up',
      '',
      (game) => tap(game, card(game, '5H')),
      /five of hearts.*column 3.*three of clubs/,
    ],
    ['a deal', '', keys('d'), /ace of diamonds, seven of clubs, and ten of spades/],
    ['a completed run', RUN, (game) => game.move('t2>t1'), /run is complete/],
    ['why a move is refused', '', keys('Enter'), /ten of hearts goes only on the jack of hearts/],
    ['a hint', '', (game) => game.hint(), /^Move the \w+ of \w+ to column \d\. .+\.$/],
    [
      'no moves left',
      ONE_FROM_STUCK,
      (game) => game.move('t3>t2'),
      /four of clubs.*no moves left/i,
    ],
    ['the win', ONE_FROM_WIN, (game) => game.move('t5>t1'), /you won/i],
    ['nothing to undo', '', keys('u'), /nothing to undo/i],
    [
      'the focused column',
      '',
      keys('c'),
      /^column 1: 3 face-down cards, five of hearts, .* ten of hearts/,
    ],
    [
      'the moves available',
      '',
      keys('m'),
      /five of hearts.*column 3.*jack of clubs.*nine of hearts.*deal/i,
    ],
    ['a summary', '', keys('s'), /Scorpion.*Deal 5.*0 moves.*12.*3/],
  ]) {
    it(`says ${what}, once`, async () => {
      const game = await mount({ deal: 5, 'start-position': position });
      focusBoard(game);
      // A hint that takes long is preceded by a stopgap, which is said too.
      stopTimers();
      const said = await saidDuring(game, act);
      expect(said).to.have.length(1);
      expect(said[0]).to.match(words);
    });
  }

  it('says an undo with what went face down, and a redo', async () => {
    const game = await mount();
    await play(game, 't1:4>t3');
    expect(await saidDuring(game, () => game.undo())).to.eql([
      'Undone. The five of hearts is back in column 1. Turned three of clubs face down again.',
    ]);
    expect((await saidDuring(game, () => game.redo()))[0]).to.match(/^Redone\. Moved the five/);
  });

  it('changes when the same thing is to be said again', async () => {
    const game = await mount();
    focusBoard(game);
    await press(game, 'c');
    const first = find(game, '[aria-live]').textContent;
    await press(game, 'c');
    expect(find(game, '[aria-live]').textContent).not.to.equal(first);
    expect(spoken(game)).to.equal(first.trim());
  });

  it('is the only one, and is silent when the page loads or renders again', async () => {
    const game = await mount();
    expect(spoken(game)).to.equal('');
    await play(game, 't1:4>t3');
    expect(await saidDuring(game, () => change(game, { deck: 'four-color' }))).to.eql([]);
    expect(
      findAll(game, '[aria-live], [role=status], [role=alert], [role=log], output'),
    ).to.have.length(1);
  });
});
