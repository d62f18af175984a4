import type { ToBeat } from '../game/deal-link.js';
import { duration, type Texts } from '../text/texts.js';

const figuresOf = (texts: Texts, { seconds, moveCount }: ToBeat) => ({
  time: duration(seconds),
  moves: texts.text('moveCount', { count: moveCount }),
});

/** "To beat: 4:07, 88 moves". */
export const toBeatWords = (texts: Texts, friend: ToBeat): string =>
  texts.text('toBeat', figuresOf(texts, friend));

/** How the player's own win compares with their friend's. */
export function comparisonWords(texts: Texts, friend: ToBeat, own: ToBeat): string {
  const [seconds, moves] = [own.seconds - friend.seconds, own.moveCount - friend.moveCount];
  const pace = seconds < 0 ? 'faster' : seconds > 0 ? 'slower' : 'same';
  const sentences = [
    texts.text('friendsWin', figuresOf(texts, friend)),
    texts.text(`friend-${pace}`, { time: duration(Math.abs(seconds)) }),
  ];
  if (moves) {
    sentences.push(
      texts.text(`friend-${moves < 0 ? 'fewer' : 'more'}`, { count: Math.abs(moves) }),
    );
  }
  return sentences.join(' ');
}
