import { cardAt, placesOf, type Spot } from '../../board/spots.js';
import { MAX_STARS, type Attempt } from '../../exercises/attempt.js';
import type { Position } from '../../rules/position.js';
import type { Puzzle } from '../../solver/puzzles/puzzle.js';
import { joined, remark, type Remark } from '../../text/sentences.js';
import type { Texts } from '../../text/texts.js';
import { aboutPointer } from './exercise-panel.js';

/** Where the card lies that a puzzle is to uncover, if it has one. */
export const spotsToUncover = ({ card }: Puzzle, position: Position): Spot[] =>
  placesOf(position, card ? [card] : []).flat();

/** Such as "Turn over a card in 4 moves". */
export const aboutGoal =
  (puzzle: Puzzle): Remark =>
  (texts, name) => {
    const { position, goal, par } = puzzle;
    const named = spotsToUncover(puzzle, position).map((spot) => cardAt(position, spot)!);
    return texts.text(`puzzle-${goal}`, { count: par, card: named.map(name).join() });
  };

const countBlanks = ({ position }: Attempt): number =>
  position.piles.filter(({ cards, faceDown }) => faceDown && faceDown === cards.length).length;

function aboutSolved({ exercise, moveCount, stars }: Attempt, dayIsPerfect: boolean): Remark {
  if (stars === MAX_STARS) return remark(dayIsPerfect ? 'allStars' : 'solvedAtPar');
  return (texts) =>
    texts.text('solvedOverPar', {
      moves: texts.text('moveCount', { count: moveCount }),
      par: exercise.par,
    });
}

/** How a try at a puzzle stands. */
export function aboutAttempt({ goal, par }: Puzzle, attempt: Attempt, stars: readonly number[]) {
  if (attempt.showsAnswer) return aboutPointer(attempt) ?? remark('answerDone');
  if (attempt.solved) {
    return aboutSolved(
      attempt,
      stars.every((earned) => earned === MAX_STARS),
    );
  }
  if (attempt.stuck) return remark('puzzleStuck');
  if (!attempt.moveCount) return remark(`explain-${goal}`);
  const left = par - attempt.moveCount;
  return joined(
    countBlanks(attempt) > countBlanks(attempt.undo()) && remark('staysBlank'),
    left > 0 ? remark('movesToPar', left) : remark('pastPar'),
  );
}

/** The day's stars and goals, which give away no move. */
export function shareLines(
  texts: Texts,
  date: string,
  puzzles: readonly Puzzle[],
  stars: readonly number[],
): string {
  const variant = texts.text(puzzles[0].position.rules.id);
  const lines = puzzles.map((puzzle, index) => {
    const earned = '⭐'.repeat(stars[index]) + '⬜'.repeat(MAX_STARS - stars[index]);
    return `${earned} ${aboutGoal(puzzle)(texts, texts.cardSign)}`;
  });
  const day = texts.text('puzzlesOfDay', { date: texts.date(date) });
  return [`🦂 ${variant} · ${day}`, ...lines].join('\n');
}
