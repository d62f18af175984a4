import { Hand } from '../../dist/lib/board/hand.js';
import { CardKeys } from '../../dist/lib/board/input/keys.js';
import { cardAt, placesOf, topSpot } from '../../dist/lib/board/spots.js';
import { formatCard } from '../../dist/lib/rules/cards.js';
import { deal, formatMove, legalMoves, play, variants } from '../../dist/lib/rules/index.js';
import { findPile } from '../../dist/lib/rules/position.js';
import { Texts } from '../../dist/lib/text/texts.js';

export const texts = new Texts('en', {});
export const DEAL_5 = deal(variants.scorpion, 5);

/**
 * A hand and its keys, on a stand-in for the board that makes each move unless it `declines`.
 * A place is named by its card, such as `7C`, or by its pile.
 */
export function table(position, { movesOf = legalMoves, tapSelects, declines, marks = {} } = {}) {
  const board = { position, marks, options: { tapSelects } };
  const heard = { moves: [], notice: undefined, speech: undefined, marked: [] };
  const nameOf = (spot) => {
    const card = spot.index < 0 ? undefined : cardAt(board.position, spot);
    return card === undefined ? spot.pile : formatCard(card);
  };
  const spotOf = (name) => {
    const pile = findPile(board.position, name);
    return pile ? topSpot(pile) : placesOf(board.position, [name])[0][0];
  };
  const hand = new Hand(board, (type, detail) => {
    if (type === 'board-speech') heard.speech = detail.remark(texts, texts.cardName);
    if (type === 'board-notice') {
      heard.notice = detail?.remark(texts, texts.cardSign);
      heard.marked = detail?.cards?.map(nameOf) ?? [];
    }
    if (type !== 'board-move') return;
    heard.moves.push(formatMove(detail.move));
    if (declines) return;
    board.position = play(board.position, detail.move);
    hand.turnTo(board.position, movesOf(board.position));
  });
  hand.turnTo(position, movesOf(position));
  hand.goHome();
  const keys = new CardKeys(hand);
  return {
    hand,
    heard,
    spotOf,
    held: () => hand.held && nameOf(hand.held),
    places: () => hand.movesFrom(hand.held).map(({ to }) => nameOf(spotOf(to))),
    tap: (...names) => names.forEach((name) => hand.tap(spotOf(name))),
    /** Presses keys, and gives where the cursor is after each. */
    press: (pressed) =>
      pressed
        .split(' ')
        .map((key) => {
          keys.actionFor({ key: key === 'Space' ? ' ' : key }, true)?.();
          return nameOf(hand.cursor);
        })
        .join(' '),
  };
}
