import { ScorpionBoard } from './board/board.js';
import { ScorpionCard } from './board/card.js';
import { ScorpionColumn } from './board/column.js';
import { ScorpionPile } from './board/pile.js';
import { ScorpionSolitaire } from './element/scorpion-solitaire.js';
import { PANELS, tagOf } from './panels/rows.js';
import { PastGamesPanel } from './panels/statistics/past-games-panel.js';
import { PlayerDataPanel } from './panels/statistics/player-data-panel.js';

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

/** Defines an element, unless another copy of the script has. A server leaves the tag as it is. */
function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document !== 'undefined' && !customElements.get(tag))
    customElements.define(tag, element);
}

for (const row of PANELS) define(tagOf(row), row.element);
define('scorpion-past-games', PastGamesPanel);
define('scorpion-player-data', PlayerDataPanel);
define('scorpion-card', ScorpionCard);
define('scorpion-pile', ScorpionPile);
define('scorpion-column', ScorpionColumn);
define('scorpion-board', ScorpionBoard);
// The root comes last, as defining it starts any game that is already in the page.
define('scorpion-solitaire', ScorpionSolitaire);
