import { expect } from '@open-wc/testing';
import { board, create, findAll, settled } from '../support/game.js';
import { deal, formatPosition, referenceGames, variants } from '../support/rules.js';
import { openPage } from '../support/tab.js';

// test/board/layout.test.js works out every variant at every size. These show that it is drawn so.
const CASES = [
  [320, 568, ['triple-scorpion', 'scorpion-towers']],
  [390, 844, ['scorpion', 'spider']],
  [844, 390, ['scorpion-head', 'double-scorpion']],
  [768, 1024, ['yukon']],
  [1440, 900, ['three-blind-mice', 'spiderette']],
  [1440, 900, ['simple-simon'], 300],
];

/** A deal with its columns' cards rearranged, so that the first column holds 35. */
function withLongColumn(variant) {
  const lines = formatPosition(deal(variants[variant], 1)).split('\n');
  const columns = lines.filter((line) => line.startsWith('t'));
  const cards = columns.flatMap((line) => line.match(/[A2-9TJQK][CDHS]/g));
  const long = cards.splice(0, 35).map((name, index) => (index < 3 ? `<${name}>` : name));
  const others = columns
    .slice(1)
    .map((_, column) => cards.filter((_, index) => index % (columns.length - 1) === column));
  return [
    ...[long, ...others].map((names, index) => `t${index + 1}: ${names.join(' ')}`),
    ...lines.slice(columns.length),
  ].join('\n');
}

/** What keeps a face-up card, the stock or a place from being read and reached. */
function faults(game) {
  const frame = game.getBoundingClientRect();
  const stops = findAll(game, '[pile] [role=option]').filter(
    (stop) => !/face-down/.test(stop.ariaLabel),
  );
  return stops.flatMap((stop) => {
    if (board(game).scrollHeight > board(game).clientHeight)
      stop.scrollIntoView({ block: 'nearest' });
    const { left, right, top, width } = stop.getBoundingClientRect();
    const inColumn = stop.closest('scorpion-column');
    const target = inColumn ? stop : stop.closest('[pile]');
    const hit = (x, y) => target.contains(game.shadowRoot.elementFromPoint(x, y));
    // Anywhere on the foundations counts for the right one, so together they are one target.
    const onFoundation = stop.closest('[pile^=f]');
    const rank = stop.querySelector('text')?.getBoundingClientRect();
    return [
      (left < frame.left || right > frame.right) && 'is cut off at the side',
      !onFoundation && width < 24 && `is ${width} px wide`,
      !hit(left + 6, top + 6) && 'cannot be reached',
      inColumn && !hit(left + 6, top + 12) && 'shows less than 12 px',
      inColumn && rank?.height < 10 && `has a rank ${rank.height} px high`,
    ]
      .filter(Boolean)
      .map((fault) => `${stop.ariaLabel} ${fault}`);
  });
}

for (const [width, height, variantIds, sidebar] of CASES) {
  describe(sidebar ? `in a ${sidebar} px sidebar` : `at ${width}×${height}`, () => {
    it('every card can be read and reached, and the element keeps its size', async () => {
      const { document: page } = await openPage(width, height);
      page.body.style.cssText += `--scorpion-move-duration: 0s; width: ${sidebar ?? width}px`;
      const game = page.body.appendChild(create({ deal: 1 }, page));
      await settled(game);
      const size = () => [game.offsetWidth, game.offsetHeight];
      const first = size();
      expect(first[0]).to.equal(sidebar ?? width);
      expect(first[1]).to.be.at.most(height);

      const found = [];
      for (const variant of variantIds) {
        const { deal: number, moves } = (await referenceGames(variant)).at(-1);
        for (const [stage, start] of Object.entries({
          'at the deal': { deal: 1 },
          'with a long column': { startPosition: withLongColumn(variant) },
          'near the end': {
            deal: number,
            stockDeal: 'any-time',
            moves: moves.slice(0, -1).join(' '),
          },
        })) {
          game.load({ version: 1, variant, moves: '', ...start });
          await settled(game);
          game.shadowRoot.querySelector('dialog [data-command=close]')?.click();
          await settled(game);
          const when = `${variant}, ${stage}`;
          found.push(
            ...faults(game)
              .slice(0, 2)
              .map((fault) => `${when}: ${fault}`),
          );
          expect(size(), when).to.eql(first);
          expect(page.documentElement.scrollWidth, when).to.be.at.most(width);
          expect(board(game).scrollWidth, when).to.be.at.most(board(game).clientWidth);
        }
      }
      expect(found).to.eql([]);
    });
  });
}
