import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { aboutGame } from '../../dist/lib/panels/review/review-words.js';
import { Texts } from '../../dist/lib/text/texts.js';

const texts = new Texts('en');

function words(review) {
  const lost = { verdict: 'unwinnable', cause: null, lostAt: null, ...review };
  const { heading, detail } = aboutGame({ tally: {} }, lost);
  return `${heading(texts)}. ${detail(texts)}`.trim();
}

describe('the review of a lost game', () => {
  it('says no more than the span, where positions are undecided', () => {
    const unsure = 'Some positions could not be decided, so no more is known.';
    assert.equal(
      words({ lostAt: 19, lostBy: 42 }),
      `The win went between moves 19 and 42. ${unsure}`,
    );
    assert.equal(words({ lostBy: 42 }), `No win was left after move 42. ${unsure}`);
  });

  it('names luck or a mistake only where one is proven', () => {
    assert.equal(words({ lostAt: 8, lostBy: 8 }), 'The win went at move 8.');
    assert.match(words({ lostAt: 8, lostBy: 8, cause: 'luck' }), /^Bad luck at move 8/);
    assert.match(words({ lostAt: 8, lostBy: 8, cause: 'mistake' }), /^A mistake at move 8/);
  });
});
