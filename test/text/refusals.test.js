import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatCard, rankOf } from '../../dist/lib/rules/cards.js';
import {
  deal,
  formatMove,
  legalMoves,
  parseMove,
  play,
  variants,
} from '../../dist/lib/rules/index.js';
import { refuse } from '../../dist/lib/rules/legality.js';
import { playMove } from '../../dist/lib/rules/play.js';
import { findPile } from '../../dist/lib/rules/position.js';
import { readPile } from '../../dist/lib/text/readings.js';
import { hasDeal, hasWaste } from '../../dist/lib/rules/variants.js';
import { ruleSentences } from '../../dist/lib/text/how-to-play.js';
import { aboutMissingParent, aboutRefusal, aboutStillCard } from '../../dist/lib/text/refusals.js';
import {
  aboutMove,
  aboutOutcome,
  aboutRedoing,
  aboutUndoing,
} from '../../dist/lib/text/sentences.js';
import { Texts } from '../../dist/lib/text/texts.js';
import { at } from '../rules/support.js';
import { alternating } from '../support/positions.js';

const texts = new Texts('en', {});
const shown = (remark) => remark(texts, texts.cardSign);
const refusal = (position, move) => shown(aboutRefusal(position, parseMove(move)));

describe('a refusal', () => {
  for (const [variant, position, move, sentence] of [
    ['scorpion', 't1: ... 6D; t2: 9C', 't1>t2', 'The 6♦ goes only on the 7♦.'],
    ['scorpion', 't1: ... KD; t2: 9C', 't1>t2', 'The K♦ goes only in an empty column.'],
    ['wasp', 't1: ... 6D; t2: 9C', 't1>t2', 'The 6♦ goes only on the 7♦ or in an empty column.'],
    [
      'spider',
      't1: ... 6D; t2: 9C',
      't1>t2',
      'The 6♦ goes only on any seven or in an empty column.',
    ],
    [
      'yukon',
      't1: ... AD; t2: 9C',
      't1>t2',
      'The A♦ goes only on the 2♣, on the 2♠, or on its foundation.',
    ],
    [
      'russian',
      't1: ... AD 5C; t2: 9C',
      't1:2>t2',
      'The A♦ goes only on the 2♦ or on its foundation once it is uncovered.',
    ],
    [
      'scorpion-head',
      't1: ... 6D; t2: 9C',
      't1>t2',
      'The 6♦ goes only on the 7♦ or in a free cell.',
    ],
    [
      'curds-and-whey',
      't1: ... KD; t2: 9C',
      't1>t2',
      'The K♦ goes only on another king or in an empty column.',
    ],
    ['curds-and-whey', 't1: ... 6D; t2: 9C', 't1>t2', 'The 6♦ goes only on the 7♦ or any six.'],
    ['yukon', 't1: ... 5C; f1: AC', 't1>f1', 'The next card for the foundation is the 2♣.'],
    [
      'three-blind-mice',
      't1: ... 5C; c1: 9D',
      't1>c1',
      'Cards leave the reserve, and none goes back.',
    ],
    [
      'scorpion-towers',
      't1: ... 6D; t2: 9C',
      't1>t2',
      'The 6♦ goes only on the 7♦ or in a free cell.',
    ],
    [
      'scorpion-towers',
      't1: ... 6D; t2: KC 9C; t3: KD; t4: KH; t5: KS',
      't1>t2',
      'The 6♦ goes only on the 7♦, in an empty column, or in a free cell.',
    ],
    ['scorpion-head', 't1: ... 5C; c1: 9D', 't1>c1', 'That free cell already holds a card.'],
    [
      'scorpion-tail',
      `t1: ... 5D; f1: ${alternating('C', 'H').slice(0, -3)}`,
      't1>f1',
      'The next card for the foundation is the A♣ or A♠.',
    ],
  ]) {
    it(`in ${variant} says: ${sentence}`, () => {
      assert.equal(refusal(at(variant, position), move), sentence);
    });
  }

  it('tells a king, which has no parent, from a card whose parent is face down', () => {
    const position = at('scorpion', 't1: ... 5C KD');
    const pile = findPile(position, 't1');
    const about = (count) => shown(aboutMissingParent(position, pile, pile.cards.length - count));
    assert.equal(about(1), 'The K♦ goes only in an empty column.');
    assert.equal(about(2), 'No such card is face up.');
  });
});

/** Positions from seeded random games, with spaces and full cells among them. */
function* randomPositions(rules) {
  let seed = 1;
  for (let number = 1; number <= 3; number++) {
    let position = deal(rules, number);
    for (let step = 0; step < 80; step++) {
      const moves = legalMoves(position);
      if (step % 16 === 0 || !moves.length) yield position;
      if (!moves.length) break;
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      position = play(position, moves[Math.floor((seed / 2 ** 32) * moves.length)]);
    }
    // Random play seldom empties a column, so one is heaped on its neighbour.
    const [first, second, ...rest] = position.piles;
    const heap = { ...first, cards: [...first.cards, ...second.cards] };
    yield { rules, piles: [heap, { ...second, cards: [], faceDown: 0 }, ...rest] };
  }
}

/** Whether a sentence that begins "goes only" allows a card to go on this pile. */
function allows(sentence, card, { kind, cards }) {
  const places = sentence.split(' goes only ')[1];
  const top = cards.at(-1);
  if (kind === 'cell') return /in a free cell(?! once)/.test(places);
  if (kind === 'foundation' && /on its foundation(?! once)/.test(places)) return true;
  if (top === undefined) return kind === 'column' && places.includes('in an empty column');
  const rank = texts.word('ranks', rankOf(top) - 1);
  return new RegExp(`\\b${formatCard(top)}\\b|(any|another) ${rank}\\b`).test(places);
}

/**
 * Holds a sentence about the top `count` cards of `from` against their legal `moves`. `to` is where
 * the player tried to put them, if anywhere.
 */
function check(sentence, { position, from, count, to, moves }) {
  const card = from.cards.at(-count);
  const index = from.cards.length - count;
  const places = moves.map((move) => findPile(position, move.to));
  const claims = [
    [
      / goes only /,
      () =>
        places.every((pile) => allows(sentence, card, pile)) &&
        position.piles
          .filter((pile) => pile.kind === 'column' && pile !== from && !places.includes(pile))
          .filter(({ id }) => refuse(position, { from: from.id, to: id, count }) !== 'run-too-long')
          .every((pile) => !allows(sentence, card, pile)),
    ],
    [/^A face-down card/, () => !moves.length && index < from.faceDown],
    [/cannot move together/, () => !moves.length && count > 1],
    [/^Cards stay on the foundations/, () => !moves.length && from.kind === 'foundation'],
    [
      /^Only a king/,
      () =>
        rankOf(card) < 13 && places.every(({ kind, cards }) => kind !== 'column' || cards.length),
    ],
    [/^Only one card/, () => count > 1 && places.every(({ kind }) => kind === 'column')],
    [/^A finished run goes there/, () => to.kind === 'foundation' && to.cards.length % 13 === 0],
    [/^The next card for/, () => to.kind === 'foundation' && !sentence.includes(formatCard(card))],
    [/only from the columns/, () => to.kind === 'foundation' && from.kind !== 'column'],
    [/already holds a card/, () => to.kind === 'cell' && to.cards.length === 1],
    [
      /none goes back/,
      () => to.kind === 'cell' && legalMoves(position).every((move) => move.to?.[0] !== 'c'),
    ],
    [/^No card goes on the stock/, () => to.kind === 'stock'],
    [/^No card goes on the waste/, () => to.kind === 'waste'],
    [/^There is room to move only/, () => count > sentence.match(/\d+/) && !places.includes(to)],
    [/already in place/, () => (index ? rankOf(from.cards[index - 1]) : 14) === rankOf(card) + 1],
    [/gains nothing/, () => !index && places.length && places.every(({ cards }) => !cards.length)],
  ];
  const claim = claims.find(([pattern]) => pattern.test(sentence));
  assert.ok(claim?.[1](), `"${sentence}" with ${moves.map(formatMove).join(' ') || 'no move'}`);
}

describe('over random positions, the reason given never contradicts the legal moves', () => {
  for (const rules of Object.values(variants)) {
    it(rules.id, () => {
      let refused = 0;
      for (const position of randomPositions(rules)) {
        const legal = legalMoves(position);
        for (const from of position.piles.filter(({ kind }) => kind !== 'stock')) {
          // A player can take hold of any card of a column, and only the top of another pile.
          const reach = from.kind === 'column' ? from.cards.length : Math.min(1, from.cards.length);
          for (let count = 1; count <= reach; count++) {
            const moves = legal.filter((move) => move.from === from.id && move.count === count);
            const facts = { position, from, count, moves };
            const isStill = moves.every(
              ({ to }) =>
                count === from.cards.length &&
                findPile(position, to).kind === from.kind &&
                !findPile(position, to).cards.length,
            );
            if (isStill)
              check(
                aboutStillCard(position, from, from.cards.length - count)(texts, formatCard),
                facts,
              );
            // One pile of each kind and state is enough: the sentence depends on no more.
            const tried = new Set();
            for (const to of position.piles.filter((pile) => pile !== from)) {
              const move = { from: from.id, to: to.id, count };
              const reason = refuse(position, move);
              if (!reason || (to.kind === 'column' && tried.has(reason))) continue;
              tried.add(reason);
              refused++;
              check(aboutRefusal(position, move)(texts, formatCard), { ...facts, to });
            }
          }
        }
      }
      assert.ok(refused > 500, `${refused} refusals`);
    });
  }
});

describe('the rules as the player reads them', () => {
  const rulesOf = (rules) =>
    ruleSentences(rules)
      .filter(Boolean)
      .map((key) => texts.text(key))
      .join(' ');

  for (const variant of Object.values(variants)) {
    it(`say truly where ${variant.id} deals, and when`, () => {
      const position = deal({ ...variant, stockDeal: 'any-time' }, 1);
      const columns = position.piles.filter(({ kind }) => kind === 'column').length;
      const dealsToColumns = hasDeal(variant) && !hasWaste(variant);
      const dealt = dealsToColumns ? playMove(position, parseMove('deal')).cards.length : 0;
      for (const stockDeal of ['any-time', 'when-stuck']) {
        const words = rulesOf({ ...variant, stockDeal });
        assert.equal(/onto the waste/.test(words), hasWaste(variant), words);
        assert.equal(/three cards at a time/.test(words), variant.draw === 3, words);
        const isFree = dealt > 0 && stockDeal === 'any-time' && !variant.spaceBlocksDeal;
        assert.equal(/each column/.test(words), dealt === columns, words);
        assert.equal(/the first columns/.test(words), dealt > 0 && dealt < columns, words);
        assert.equal(/stock at any time/.test(words), isFree, words);
        assert.equal(/no useful move/.test(words), dealt > 0 && stockDeal === 'when-stuck', words);
      }
    });
  }
});

describe('a step through the history', () => {
  const outcome = playMove(deal(variants.scorpion, 5), parseMove('t1:4>t3'));

  it('back says what went face down', () => {
    assert.equal(
      shown(aboutUndoing(outcome)),
      'Undone. The 5♥ is back in column 1. Turned 3♣ face down again.',
    );
  });

  it('forward does not sound like a new move', () => {
    assert.equal(shown(aboutRedoing(outcome)), 'Redone. Moved the 5♥ to column 3. Turned up 3♣.');
  });
});

describe('a move as advice names no number on screen, and keeps it in speech', () => {
  for (const [variant, position, move, forEye, forEar] of [
    ['scorpion', 't1: ... 6D; t5: 7D', 't1>t5', 'the 7♦', 'column 5'],
    ['wasp', 't1: ... 6D', 't1>t5', 'an empty column', 'column 5'],
    ['scorpion-head', 't1: ... 6D', 't1>c2', 'a free cell', 'free cell 2'],
    ['russian', 't1: ... 6D; f4: AD 2D 3D 4D 5D', 't1>f4', 'the foundation', 'foundation 4'],
  ]) {
    it(`to ${forEye}`, () => {
      const advice = aboutMove(at(variant, position), parseMove(move));
      assert.equal(shown(advice), `Move the 6♦ to ${forEye}.`);
      assert.equal(advice(texts, texts.cardName), `Move the six of diamonds to ${forEar}.`);
    });
  }
});

describe('a column that the stock refills', () => {
  it('is said to be, and to be emptied again by an undo', () => {
    const position = at(
      'chelicera',
      't1: 6D; t2: ... 7D; t3: AC; t4: AD; t5: AH; t6: AS; t7: KC; stock: 2C 3H 4S',
    );
    const outcome = playMove(position, parseMove('t1>t2'));
    assert.match(shown(aboutOutcome(outcome)), /The stock refilled the column with 2♣, 3♥, and 4♠/);
    assert.match(shown(aboutUndoing(outcome)), /Put 2♣, 3♥, and 4♠ back in the stock/);
  });
});

describe('reading an empty column of Scorpion Towers', () => {
  it('says what it takes now', () => {
    const read = (text) => {
      const position = at('scorpion-towers', text);
      return readPile(position, findPile(position, 't10'))(texts, texts.cardName);
    };
    assert.match(read('t1: ... 6D; t2: 9C'), /takes a king$/);
    assert.match(read('t1: ... 6D; t2: KC 9C; t3: KD; t4: KH; t5: KS'), /takes any card$/);
  });
});
