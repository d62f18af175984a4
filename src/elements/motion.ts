import { scaleOf } from '../input/surface.js';
import type { Card } from '../rules/cards.js';
import { findPile, type Position } from '../rules/position.js';
import type { ScorpionPile } from './pile.js';

// Cards are always rendered where the game has them, and an animation only shows them arriving.
// So it can end at any moment and leave a true picture.

/** A card, where it comes from, and how many move durations it waits. */
type Flight = [card: HTMLElement, from: DOMRect, wait: number];

/** The theme's move duration. The style sheet makes it 0 for reduced motion. */
const millisOf = (board: HTMLElement) =>
  1000 * parseFloat(getComputedStyle(board).animationDuration);

/** Ends every animation in an element, and says whether there was one. */
export const settle = (element: Element): boolean =>
  element.getAnimations({ subtree: true }).map((animation) => animation.finish()).length > 0;

function fly(board: HTMLElement, flights: Flight[], easing = 'cubic-bezier(.2,.7,.3,1)'): void {
  const duration = millisOf(board);
  if (!duration) return;
  const [scaleX, scaleY] = scaleOf(board);
  // An element that now shows another card must not carry on with the last one's journey.
  for (const animation of board.getAnimations({ subtree: true })) {
    const { target } = animation.effect as KeyframeEffect;
    if (flights.some(([card]) => card === target)) animation.finish();
  }
  const boxes = flights.map(([card]) => card.getBoundingClientRect());
  flights.forEach(([card, { left, top }, wait], index) => {
    const offset = `${(left - boxes[index].left) / scaleX}px ${(top - boxes[index].top) / scaleY}px`;
    card.animate(
      { translate: [offset, '0 0'], zIndex: [3, 3] },
      { duration, delay: wait * duration, easing, fill: 'backwards' },
    );
  });
}

/** Notes where the cards that are about to move lie. Call what it returns once they have. */
export function prepareMove(board: HTMLElement, piles: ScorpionPile[], next: Position): () => void {
  const departures: [Card, DOMRect][] = [];
  const arrivals = piles.map((pile) => {
    const { id, cards, faceDown } = pile.contents;
    const after = findPile(next, id)!;
    let kept = 0;
    while (kept < cards.length && cards[kept] === after.cards[kept]) kept++;
    for (let index = kept; index < cards.length; index++) {
      departures.push([cards[index], pile.cards[index].getBoundingClientRect()]);
    }
    return () =>
      after.cards.flatMap((value, index): Flight[] => {
        const card = pile.cards[index];
        if (index < kept) {
          const turned = index < faceDown !== index < after.faceDown;
          if (turned) card.animate({ scale: ['0 1', '1 1'] }, 1.3 * millisOf(board) || 0);
          return [];
        }
        const [[, from]] = departures.splice(
          departures.findIndex(([card]) => card === value),
          1,
        );
        // A finished run streams to its foundation.
        return [[card, from, after.kind === 'f' ? (index - kept) / 9 : 0]];
      });
  });
  return () =>
    fly(
      board,
      arrivals.flatMap((arrive) => arrive()),
    );
}

/** Deals a fresh game from above the board. */
export function dealCards(board: HTMLElement, piles: ScorpionPile[]): void {
  const { left, top, width, height } = board.getBoundingClientRect();
  const from = new DOMRect(left + width / 2, top - height / 3);
  const flights = piles.flatMap(({ cards }, place) =>
    cards.map((card, index): Flight => [card, from, place / piles.length + index / cards.length]),
  );
  fly(board, flights);
}

export function springBack(board: HTMLElement, cards: HTMLElement[]): void {
  const flights = cards.map((card): Flight => [card, card.getBoundingClientRect(), 0]);
  for (const card of cards) card.style.translate = '';
  fly(board, flights, 'cubic-bezier(.3,1.35,.5,1)');
}

/** Throws the confetti over the table. */
export function celebrate(board: HTMLElement): void {
  for (const piece of millisOf(board) ? board.querySelectorAll('i') : []) {
    const x = (Math.random() - 0.5) * board.offsetWidth;
    const peak = -(0.5 + Math.random() / 2) * board.offsetHeight;
    const translate = ['0 0', `${x * 0.7}px ${peak}px`, `${x * 1.2}px 0`];
    piece.animate(
      { translate, rotate: `${x}deg`, easing: ['ease-out', 'ease-in'] },
      { duration: 1900, delay: Math.random() * 800 },
    );
  }
}
