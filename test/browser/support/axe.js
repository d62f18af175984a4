import { expect } from '@open-wc/testing';
import { loadScript, settled } from './game.js';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

before(() => loadScript('/node_modules/axe-core/axe.min.js'));

export async function expectNoViolations(game) {
  await settled(game);
  const { violations, passes } = await window.axe.run(game, {
    runOnly: TAGS,
    resultTypes: ['violations'],
  });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes
      // A card shows "10" and says "ten".
      .filter(
        ({ html }) => id !== 'label-content-name-mismatch' || !html.startsWith('<scorpion-card'),
      )
      .slice(0, 2)
      .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
  expect(found).to.eql([]);
  expect(passes).not.to.eql([]);
}

// The default table is a gradient, against which axe cannot judge contrast. This is its lightest colour.
export const inPage = (width) =>
  `<main style="width: ${width}px; --scorpion-table: #1d7049"></main>`;
