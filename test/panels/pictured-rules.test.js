import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { goalInBrief, runFromKing } from '../../dist/lib/panels/goal.js';
import { finishedRun, picturedRules } from '../../dist/lib/panels/rules/examples.js';
import { freshCards } from '../../dist/lib/rules/deal.js';
import { variants } from '../../dist/lib/rules/index.js';
import { english } from '../../dist/lib/text/english.js';
import { ruleSentences, tipSentences } from '../../dist/lib/text/how-to-play.js';
import { Texts } from '../../dist/lib/text/texts.js';

const { cardSign } = new Texts('en');
const sentencesOf = (rules, settings = {}) =>
  picturedRules(rules, settings).flatMap(({ sentences }) => sentences);

/** The pictures that have a tick or a cross. */
const movesOf = (rules) =>
  picturedRules(rules, {})
    .flatMap(({ examples }) => examples)
    .filter(({ allowed }) => allowed !== undefined)
    .map(({ cards, allowed }) => `${cards.map(cardSign).join('')} ${allowed ? 'yes' : 'no'}`)
    .join(', ');

describe('the rules in pictures', () => {
  it('leave out no rule of any game, and show only cards of its deck', () => {
    for (const rules of Object.values(variants)) {
      const stated = ruleSentences(rules).slice(1).filter(Boolean);
      const shown = sentencesOf(rules).filter((sentence) => stated.includes(sentence));
      assert.deepEqual(shown, stated, rules.id);
      assert.ok(english[goalInBrief(rules)], rules.id);
      const pictured = picturedRules(rules, { markMovable: true })
        .flatMap(({ examples }) => examples)
        .flatMap(({ cards }) => cards);
      const strangers = [...pictured, ...finishedRun(rules), ...runFromKing(rules)].filter(
        (card) => card !== null && !freshCards(rules).includes(card),
      );
      assert.deepEqual(strangers.map(cardSign), [], rules.id);
    }
  });

  for (const [variant, moves] of Object.entries({
    scorpion: '8♠7♠ yes, 8♠7♥ no, 8♠7♠2♥ yes, K♠ yes, 7♠ no',
    wasp: '8♠7♠ yes, 8♠7♥ no, 8♠7♠2♥ yes, K♠ yes, 7♠ yes',
    yukon: '8♠7♥ yes, 8♠7♠ no, 8♥7♠2♥ yes, K♠ yes, 7♠ no',
    'spider-2-suits': '8♣7♥ yes, 8♣6♣ no, 8♣7♣6♣ yes, 8♣7♣6♥ no, K♣ yes, 7♣ yes',
    'curds-and-whey': '8♠7♠ yes, 8♠8♥ yes, 8♠7♠7♥ yes, 8♠7♠6♥ no, K♠ yes, 7♠ no',
    'scorpion-towers': '8♠7♠ yes, 8♠7♥ no, 8♠7♠6♠ yes, 8♠7♠6♥ no, K♠ yes, 7♠ no, 5♠ yes',
  })) {
    it(`tick and cross the right moves of ${variant}`, () => {
      assert.equal(movesOf(variants[variant]), moves);
    });
  }

  it('show the run that each goal asks for', () => {
    const start = (variant) => finishedRun(variants[variant]).slice(0, 3).map(cardSign).join('');
    assert.deepEqual(['scorpion', 'scorpion-tail', 'yukon'].map(start), [
      'K♥Q♥J♥',
      'K♥Q♠J♥',
      'A♥2♥3♥',
    ]);
  });

  it('explain the four colours, shade and marks only where the player meets them', () => {
    const fourColours = { deck: 'four-color' };
    const says = (sentence, variant, settings) =>
      sentencesOf(variants[variant], settings).includes(sentence);
    assert.ok(says('redAndBlack', 'yukon', fourColours));
    assert.ok(!says('redAndBlack', 'yukon') && !says('redAndBlack', 'scorpion', fourColours));
    assert.ok(says('shadedCards', 'spider') && !says('shadedCards', 'scorpion'));
    assert.ok(says('markedCards', 'wasp', { markMovable: true }) && !says('markedCards', 'wasp'));
  });
});

describe('the rules and tips', () => {
  const TOPICS = {
    freeCell: /free cell/i,
    reserve: /reserve/i,
    aceUp: /ace up/i,
    stock: /deal (from )?the stock/i,
    anyCard: /any card can fill/i,
    faceDownTip: /face-down cards early/i,
    spaceTip: /on the right/i,
    aceTip: /uncovering an ace/i,
    runTip: /finished run alone/i,
  };
  for (const [rules, topics] of [
    [variants.scorpion, 'stock faceDownTip spaceTip aceTip runTip'],
    [{ ...variants.wasp, completedRuns: 'clear' }, 'stock anyCard faceDownTip spaceTip aceTip'],
    [variants['three-blind-mice'], 'reserve faceDownTip aceTip runTip'],
    [variants['scorpion-head'], 'freeCell faceDownTip aceTip'],
    [variants['curds-and-whey'], 'runTip'],
    [variants.yukon, 'aceUp faceDownTip'],
    [variants.spider, 'stock anyCard faceDownTip aceTip'],
  ]) {
    it(`say only what is true of ${rules.id}`, () => {
      const keys = [ruleSentences(rules)[0], ...sentencesOf(rules), ...tipSentences(rules)];
      const text = keys.map((key) => english[key]).join(' ');
      const found = Object.keys(TOPICS).filter((topic) => TOPICS[topic].test(text));
      assert.equal(found.join(' '), topics);
    });
  }
});
