import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fanColumn } from '../../dist/lib/board/fan.js';
import { overlap } from '../../dist/lib/board/geometry.js';
import { planLayout, scrollToShow, stackRows, stockLayers } from '../../dist/lib/board/layout.js';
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
  [false, true].map((stockBelow) => ({ leftHanded, stockBelow })),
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
        const boxes = [...columns, ...layout.tray.values()];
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
