import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fanColumn } from '../../dist/lib/board/fan.js';
import { overlap } from '../../dist/lib/board/geometry.js';
import { INDEX_HEIGHT, planLayout, scrollToShow, stackRows } from '../../dist/lib/board/layout.js';
import { stockLayers, WASTE_STEP } from '../../dist/lib/board/tray.js';
import { deal, variants } from '../../dist/lib/rules/index.js';
import { pilesOf } from '../../dist/lib/rules/position.js';

/** The board's size in small and large phones both ways up, a sidebar, a tablet and a desktop. */
const SIZES = [
  [320, 420],
  [390, 700],
  [667, 305],
  [844, 320],
  [300, 530],
  [768, 850],
  [1440, 830],
];
const HANDS = [false, true].flatMap((leftHanded) =>
  [false, true].flatMap((stockBelow) =>
    [false, true].map((largePrint) => ({ leftHanded, stockBelow, largePrint })),
  ),
);

function* everyLayout(rules) {
  for (const [width, height] of SIZES) {
    for (const hand of HANDS) {
      const where = `${width}×${height} ${JSON.stringify(hand)}`;
      yield [planLayout(rules, { width, height }, hand), where];
    }
  }
}

/** The box of each column, when none is longer than its room. */
const columnBoxes = (layout) =>
  stackRows(
    layout,
    layout.rows.map(() => 0),
  ).rows.flatMap((row, index) =>
    layout.rows[index].map((x) => ({ ...row, x, width: layout.card.width })),
  );

for (const rules of Object.values(variants)) {
  describe(`the layout of ${rules.id}`, () => {
    const position = deal(rules, 1);

    it('gives every pile a place of its own on the board, wide enough to press', () => {
      for (const [layout, where] of everyLayout(rules)) {
        const columns = columnBoxes(layout);
        const fanned = ([id, box]) => {
          const overhang = id === 'waste' ? (rules.draw - 1) * WASTE_STEP[layout.design] : 0;
          return { ...box, width: box.width * (1 + overhang) };
        };
        const boxes = [...columns, ...[...layout.tray].map(fanned)];
        assert.equal(boxes.length, position.piles.length, where);
        boxes.forEach((box, index) => {
          assert.ok(box.x >= 0 && box.x + box.width <= layout.width, where);
          assert.ok(box.y >= 0 && box.y + box.height <= layout.height + 0.01, where);
          assert.ok(!boxes.slice(index + 1).some((other) => overlap(box, other)), where);
        });
        // Anywhere on the foundations counts for the right one, so together they are one target.
        const targets = [...layout.tray].filter(([id]) => id[0] !== 'f').map(([, box]) => box);
        for (const { width } of [...columns, ...targets]) assert.ok(width >= 24, where);
      }
    });

    it('shows at least 14 px of each face-up card, however long its column', () => {
      const columns = pilesOf(position, 'column');
      const long = { cards: columns.flatMap(({ cards }) => cards).slice(0, 35), faceDown: 3 };
      for (const [layout, where] of everyLayout(rules)) {
        for (const column of [...columns, long]) {
          const strips = fanColumn(rules, column, layout).slice(column.faceDown);
          assert.ok(Math.min(...strips) > 13.99, where);
        }
      }
    });

    it('sets cells, and nothing else, on a mat', () => {
      for (const [layout, where] of everyLayout(rules)) {
        const share = (box) => (layout.mat ? overlap(box, layout.mat) / box.width / box.height : 0);
        for (const [id, box] of [...layout.tray, ...columnBoxes(layout).map((box) => ['t', box])]) {
          assert.equal(share(box).toFixed(3), id[0] === 'c' ? '1.000' : '0.000', `${id} ${where}`);
        }
      }
    });
  });
}

describe('the stock', () => {
  it('lies in a layer for each deal or refill, or for each card of a single deal', () => {
    const layers = (id, ...counts) => counts.map((count) => stockLayers(variants[id], count));
    assert.deepEqual(layers('spider', 50, 10), [5, 1]);
    assert.deepEqual(layers('spiderette', 24, 10, 3), [4, 2, 1]);
    assert.deepEqual(layers('chelicera', 15, 3), [5, 1]);
    assert.deepEqual(layers('scorpion', 3), [3]);
  });
});

describe('scrolling to marks', () => {
  const layout = planLayout(variants['triple-scorpion'], { width: 750, height: 270 }, HANDS[0]);
  const shows = (scrolled, top) => top >= scrolled && top + 16 <= scrolled + layout.height;

  it('shows a card and its target whenever both fit, and otherwise the card', () => {
    for (const scrolled of [0, 200, 600]) {
      for (const card of [10, 150, 400]) {
        for (const target of [10, 200, 380, 620]) {
          const top = scrollToShow([card, target], scrolled, layout);
          assert.ok(shows(top, card), `${[scrolled, card, target]}`);
          if (Math.abs(card - target) <= 230) assert.ok(shows(top, target), `${[card, target]}`);
        }
      }
    }
  });

  it('leaves the table alone when they are well in view', () => {
    assert.equal(scrollToShow([150, 200], 100, layout), 100);
  });
});

describe('the classic tables', () => {
  /** The pile that lies over or under each column. */
  function rowOf(id, [width, height], options) {
    const { rows, tray } = planLayout(variants[id], { width, height }, options);
    const pileAt = (left) => [...tray].find(([, { x }]) => Math.abs(x - left) < 1)?.[0] ?? '-';
    return rows[0].map(pileAt).join(' ');
  }

  it('have the stock or the cells at the top left of a wide screen', () => {
    assert.equal(rowOf('klondike', [1440, 830], {}), 'stock waste - f1 f2 f3 f4');
    assert.equal(rowOf('freecell', [1440, 830], {}), 'c1 c2 c3 c4 f1 f2 f3 f4');
  });

  it('have them under either thumb on a phone', () => {
    const onPhone = (leftHanded) => rowOf('klondike', [375, 530], { leftHanded, stockBelow: true });
    assert.equal(onPhone(false), 'f1 f2 f3 f4 - waste stock');
    assert.equal(onPhone(true), 'stock waste - f1 f2 f3 f4');
  });
});

it('large print gives cards of any size the simplest design, and a larger index', () => {
  for (const [width, height] of SIZES) {
    const layout = planLayout(variants.klondike, { width, height }, { largePrint: true });
    assert.equal(layout.design, 'narrow');
  }
  const indexOf = (largePrint) => {
    const { card, design } = planLayout(
      variants.spider,
      { width: 1440, height: 830 },
      { largePrint },
    );
    return card.width * INDEX_HEIGHT[design];
  };
  assert.ok(indexOf(true) > 1.5 * indexOf(false));
});
