import type { Marks } from '../../board/marks.js';
import { cardAt, placesOf } from '../../board/spots.js';
import { isCardMove, type Move, type Position } from '../../rules/position.js';
import type { FullReview } from '../../solver/review.js';
import type { MessageKey } from '../../text/english.js';
import { aboutMoves, aboutOutcome, joined, remark, type Remark } from '../../text/sentences.js';
import type { GameView } from '../../view/view-state.js';

const BY_CAUSE = { deal: 'reviewDeal', luck: 'reviewLuck', mistake: 'reviewMistake' } as const;
const BY_VERDICT = { won: 'reviewWon', winnable: 'reviewOpen', unknown: 'reviewUnknown' } as const;

export const positionAt = ({ opening, outcomes }: GameView, step: number): Position =>
  (outcomes[step - 1] ?? opening).position;

interface Findings {
  heading: Remark;
  detail: Remark;
}

/** How the game went: a heading, and a line that explains it. It says only what is proven. */
export function aboutGame(game: GameView, review: FullReview | undefined): Findings {
  if (!review) return { heading: remark('reviewUnknown'), detail: remark('reviewUnknownWhy') };
  const { cause, lostAt, lostBy, verdict } = review;
  if (verdict === 'won' && game.tally.autoplayed) {
    return { heading: remark('autoplayed'), detail: remark('reviewShownWhy') };
  }
  const key = verdict === 'unwinnable' ? cause && BY_CAUSE[cause] : BY_VERDICT[verdict];
  if (key) {
    return {
      heading: (texts) => texts.text(key, { number: lostAt ?? 0 }),
      detail: remark(`${key}Why`),
    };
  }
  const span = lostAt === lostBy ? 'reviewLostAt' : 'reviewBetween';
  const moves = { first: lostAt ?? 0, last: lostBy ?? 0 };
  return {
    heading: (texts) => texts.text(lostAt ? span : 'reviewLostBy', moves),
    detail: joined(lostAt !== lostBy && remark('reviewUndecided')),
  };
}

/** While the solver thinks, only a proven loss is news: its place narrows as the search goes on. */
export const aboutSoFar = (game: GameView, review: FullReview | undefined): Findings =>
  review?.verdict === 'unwinnable'
    ? { heading: aboutGame(game, review).heading, detail: remark('thinking') }
    : { heading: remark('thinking'), detail: joined() };

/** The last position that is proven winnable, in a game that was lost after it. */
export const turningPoint = ({ lostAt }: FullReview): number | undefined =>
  lostAt ? lostAt - 1 : undefined;

/** The better move where it could still be played, and the blocked cards once the game is lost. */
export function marksAt(game: GameView, review: FullReview | undefined, step: number): Marks {
  if (review?.better && turningPoint(review) === step) return { move: review.better };
  const isFirstLost = review?.verdicts.indexOf('unwinnable') === step;
  return isFirstLost ? { cards: placesOf(positionAt(game, step), review.blockers).flat() } : {};
}

const aboutMove = (position: Position, move: Move, ofCard: MessageKey, ofDeal: MessageKey) =>
  isCardMove(move) ? aboutMoves(ofCard, position, [move]) : remark(ofDeal);

/** The table shows no numbers, so the eye is told which card a move went to. The ear gets it all. */
const aboutLastMove =
  (game: GameView, step: number): Remark =>
  (texts, name) => {
    const outcome = game.outcomes[step - 1];
    const about =
      isCardMove(outcome.move) && name === texts.cardSign
        ? aboutMoves('moved', positionAt(game, step - 1), [outcome.move])
        : aboutOutcome(outcome);
    return about(texts, name);
  };

/** What there is to say of the position after `step` moves. */
export function aboutStep(game: GameView, review: FullReview | undefined, step: number): Remark {
  const position = positionAt(game, step);
  if (review && turningPoint(review) === step) {
    return joined(
      aboutMove(position, game.outcomes[step].move, 'reviewPlayed', 'reviewDealt'),
      !!review.better && aboutMove(position, review.better, 'reviewBetter', 'reviewBetterDeal'),
    );
  }
  const blocked = new Set(
    marksAt(game, review, step).cards?.map((spot) => cardAt(position, spot)!),
  );
  if (!blocked.size) return joined(step > 0 && aboutLastMove(game, step));
  return (texts, name) => texts.text('blockers', { cards: texts.list([...blocked].map(name)) });
}

export const placeName =
  ({ moveCount }: GameView, step: number): Remark =>
  (texts) =>
    step ? texts.text('reviewStep', { number: step, total: moveCount }) : texts.text('reviewStart');

/** Makes a sentence of a heading, so that a voice pauses after it. */
export const fullStop =
  (heading: Remark): Remark =>
  (texts, name) =>
    `${heading(texts, name)}.`;

/** All that the eye gets of the step on show, for the ear. */
export const spokenStep = (game: GameView, review: FullReview | undefined, step: number): Remark =>
  joined(
    fullStop(placeName(game, step)),
    !!review && fullStop(remark(review.verdicts[step])),
    aboutStep(game, review, step),
  );
