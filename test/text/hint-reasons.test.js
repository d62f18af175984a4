import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  deal,
  formatMove,
  formatPosition,
  legalMoves,
  parseMove,
  play,
  variants,
} from 'scorpion-solitaire/rules';
import { continuesRun } from '../../dist/lib/rules/building.js';
import { refuse } from '../../dist/lib/rules/legality.js';
import { playMove } from '../../dist/lib/rules/play.js';
import { DEAL, findPile, moveParts, topCard, wasteOf } from '../../dist/lib/rules/position.js';
import { mask } from '../../dist/lib/solver/fair/mask.js';
import { reasonFor } from '../../dist/lib/solver/fair/reasons.js';
import { hintTexts } from '../../dist/lib/text/english/hints.js';
import { aboutReason } from '../../dist/lib/text/hint-reasons.js';
import { Texts } from '../../dist/lib/text/texts.js';
import { shuffleHidden } from '../solver/fair-play.js';
import { contrivedPosition, houseRules, playAtRandom, seeded } from '../solver/positions.js';

const texts = new Texts('en', {});
const words = (position, move) => aboutReason(position, move)(texts, texts.cardSign);
const CODES = Object.keys(hintTexts)
  .filter((key) => key.startsWith('why-'))
  .map((key) => key.replace('why-', ''));

const spaces = ({ piles }) =>
  piles.filter(({ kind, cards }) => kind === 'column' && !cards.length).length;
const cardMoves = (position) => legalMoves(position).filter(({ to }) => to);
const canTurn = (position) =>
  cardMoves(position).some((move) => playMove(position, move).revealed.length);

/** The position, and those that dealing leads to, through more than a whole pass. */
function dealtOn(position) {
  const positions = [position];
  while (positions.length < 60 && !refuse(position, DEAL)) {
    positions.push((position = play(position, DEAL)));
  }
  return positions;
}
const wasteTops = (position) => dealtOn(position).flatMap((later) => wasteOf(later).slice(-1));
const inStock = (position) => findPile(position, 'stock').cards.length;
const isFromWaste = ({ from }) => from === 'waste';

/** What each reason claims, checked on the real cards. `left` is the pile that the move left. */
const CLAIMS = {
  deals: ({ before, after, move }) =>
    formatMove(move) === 'deal' || inStock(after) < inStock(before),
  'deals-for-play': ({ after }) => dealtOn(after).flatMap(cardMoves).some(isFromWaste),
  'shifts-stock': ({ before, after }) =>
    wasteTops(after).some((card) => !wasteTops(before).includes(card)),
  'completes-run': ({ outcome }) => outcome.completed > 0,
  'turns-card': ({ before, move, left }) => left.faceDown < findPile(before, move.from).faceDown,
  'opens-column': ({ before, after }) => spaces(after) > spaces(before),
  'to-foundation': ({ move }) => move.to.startsWith('f'),
  'frees-for-foundation': ({ after, left, card }) =>
    topCard(left) === card &&
    cardMoves(after).some(({ from, to }) => from === left.id && to.startsWith('f')),
  'frees-card': ({ after, left, card, other }) =>
    topCard(left) === card &&
    cardMoves(after).some((then) => then.to === left.id && moveParts(after, then).card === other),
  'prepares-turn': ({ after }) => canTurn(after),
  'extends-run': ({ before, move, outcome, card }) =>
    topCard(findPile(before, move.to)) === card &&
    continuesRun(before.rules, outcome.cards[0], card),
  'uncovers-card': ({ left, card }) => topCard(left) === card,
  'uses-space': ({ before, move }) =>
    move.to.startsWith('t') && !findPile(before, move.to).cards.length,
  rearranges: ({ move }) => formatMove(move) !== 'deal',
};

describe('the reason for a move', () => {
  it('is true and the same whatever is hidden, for any legal move of any game', () => {
    const random = seeded(5);
    const met = new Set();
    for (const rules of Object.keys(variants).flatMap(houseRules)) {
      for (let round = 0; round < (rules.draw ? 60 : 8); round++) {
        const before =
          round % 2
            ? contrivedPosition(rules, random)
            : playAtRandom(deal(rules, 1 + random(1e6)), random(20), random);
        const lookalike = shuffleHidden(before, random);
        const moves = legalMoves(before);
        for (const move of moves.filter(() => random(moves.length) < 8)) {
          const { code, card, other } = reasonFor(mask(before), [move], []);
          const outcome = playMove(before, move);
          const after = outcome.position;
          const left = findPile(after, move.from);
          const where = `${code}: ${formatMove(move)} in ${rules.id}\n${formatPosition(before)}`;
          assert.ok(CLAIMS[code]({ before, after, move, outcome, left, card, other }), where);
          assert.equal(words(lookalike, move), words(before, move), where);
          assert.doesNotMatch(words(before, move), /[{}]|undefined| \./, where);
          met.add(code);
        }
      }
    }
    // Those two need a plan, and are tested with Klondike's hints.
    assert.deepEqual([...met, 'deals-for-card', 'makes-place'].sort(), CODES.toSorted());
  });

  it('names the cards that it is about', () => {
    const start = deal(variants.scorpion, 5);
    assert.equal(words(start, parseMove('t1:4>t3')), 'That turns a card over.');
    assert.equal(words(start, parseMove('t3:3>t5')), 'That frees the 8♦ for the 7♦.');
    const next = play(start, parseMove('t3:3>t5'));
    assert.equal(words(next, parseMove('deal')), 'That brings new cards into play.');
  });

  it('does not say that a card turns over when the stock refills a column', () => {
    const draw = seeded(3);
    const refills = (position) => (move) => inStock(play(position, move)) < inStock(position);
    let position;
    do position = playAtRandom(deal(variants.chelicera, 1 + draw(1e6)), draw(10), draw);
    while (!legalMoves(position).some(refills(position)));
    const move = legalMoves(position).find(refills(position));
    assert.equal(words(position, move), 'That brings new cards into play.');
  });

  it('has a documented code', () => {
    const page = readFileSync(new URL('../../docs/hints.md', import.meta.url), 'utf8');
    assert.deepEqual(
      CODES.filter((code) => !page.includes(`| \`${code}\``)),
      [],
    );
  });
});
