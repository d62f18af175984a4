import assert from 'node:assert/strict';
import { it } from 'node:test';
import { comparisonWords } from '../../dist/lib/panels/to-beat.js';
import { Texts } from '../../dist/lib/text/texts.js';

for (const [seconds, moveCount, words] of [
  [192, 87, 'You were 0:55 faster! You needed 1 move fewer.'],
  [3900, 90, 'You were 1:00:53 slower. You needed 2 moves more.'],
  [247, 88, 'You took the very same time!'],
]) {
  it(`a win in ${seconds} s and ${moveCount} moves is compared with the friend’s`, () => {
    assert.equal(
      comparisonWords(new Texts('en'), { seconds: 247, moveCount: 88 }, { seconds, moveCount }),
      `Your friend took 4:07 and 88 moves. ${words}`,
    );
  });
}
