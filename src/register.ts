import { ScorpionBoard } from './board/board.js';
import { ScorpionCard } from './board/card.js';
import { ScorpionColumn } from './board/column.js';
import { ScorpionPile } from './board/pile.js';
import { ScorpionSolitaire } from './element/scorpion-solitaire.js';
import { define } from './view/define.js';

declare global {
  interface HTMLElementTagNameMap {
    'scorpion-solitaire': ScorpionSolitaire;
    /** @internal */
    'scorpion-board': ScorpionBoard;
    /** @internal */
    'scorpion-column': ScorpionColumn;
    /** @internal */
    'scorpion-pile': ScorpionPile;
    /** @internal */
    'scorpion-card': ScorpionCard;
  }
}

define('scorpion-card', ScorpionCard);
define('scorpion-pile', ScorpionPile);
define('scorpion-column', ScorpionColumn);
define('scorpion-board', ScorpionBoard);
// The root comes last, as defining it starts any game that is already in the page.
define('scorpion-solitaire', ScorpionSolitaire);
