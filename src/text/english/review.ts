import type { Sentence } from '../sentence.js';

/** The review of a game. */
export const reviewTexts = {
  // A heading and a line for each way that a game can go.
  reviewWon: 'Well played',
  reviewWonWhy: 'Every move kept the win in reach.',
  reviewShownWhy: 'Step through it at your own pace.',
  reviewOpen: 'Still winnable',
  reviewOpenWhy: 'None of your moves has cost you the game.',
  reviewUnknown: 'Too close to call',
  reviewUnknownWhy: 'No win was found from the last position, but there may be one.',
  reviewDeal: 'It was the deal',
  reviewDealWhy: 'These cards could not be won, however you played them.',
  reviewLuck: 'Bad luck at move {number}',
  reviewLuckWhy: 'It was a fair try. Nothing in view showed that it would lose.',
  reviewMistake: 'A mistake at move {number}',
  reviewMistakeWhy: 'It is easily missed, but the cards in view showed a better move.',
  // Where positions are undecided, only the span is proven.
  reviewBetween: 'The win went between moves {first} and {last}',
  reviewLostAt: 'The win went at move {last}',
  reviewLostBy: 'No win was left after move {last}',
  reviewUndecided: 'Some positions could not be decided, so no more is known.',

  // The position on the table.
  reviewSlider: 'Moves of the game',
  reviewStart: 'The start',
  reviewStep: 'Move {number} of {total}',
  reviewPlayed: 'From here you moved the {card} to {pile}.',
  reviewDealt: 'From here you dealt.',
  reviewBetter: 'The {card} to {pile} keeps the win.',
  reviewBetterDeal: 'Dealing keeps the win.',
  stepBack: 'Previous move',
  stepForward: 'Next move',
  turningPoint: 'Go to the turning point',
  playFromHere: 'Play on from here',
} satisfies Record<string, Sentence>;
