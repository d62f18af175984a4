import type { GameStatus } from '../game/changes.js';
import type { Clock } from '../game/clock.js';
import type { ToBeat } from '../game/deal-link.js';
import type { PlayerView } from '../game/player-view.js';
import type { Difficulty } from '../rules/difficulty.js';
import type { Outcome } from '../rules/play.js';
import type { Position } from '../rules/position.js';
import type { Opening, Tally } from '../rules/record.js';
import type { Rules, VariantId } from '../rules/variants.js';
import type { Solution } from '../solver/engine.js';
import type { DealDescription } from '../storage/results.js';
import type { Settings } from '../storage/settings.js';
import type { Texts } from '../text/texts.js';
import type { CommandName, CommandState } from './commands.js';
import type { Layer } from './layers.js';
import type { Notice } from './requests.js';

export type { PlayerView };

/** The game on the table, as it stood after the last change. */
export interface GameView {
  readonly id: string;
  readonly opening: Opening;
  readonly description: DealDescription;
  readonly rules: Rules;
  /** The grade to show, which an ungraded daily deal has too, once it has been worked out. */
  readonly grade: Difficulty | null;
  readonly position: Position;
  /** The first `moveCount` lead to the position, and the rest can be redone. */
  readonly outcomes: readonly Outcome[];
  readonly moveCount: number;
  /** From 0 at the deal to 100 at the win. */
  readonly headway: number;
  readonly score: number | null;
  readonly status: GameStatus;
  /** Whether a move has ever been made, even if it was undone. */
  readonly started: boolean;
  readonly paused: boolean;
  readonly tally: Readonly<Omit<Tally, 'seconds'>>;
  /** It ticks without a new view state. Starting and stopping it gives one. */
  readonly clock: Pick<Clock, 'millis' | 'seconds' | 'running'>;
  readonly clockRuns: boolean;
}

/** What the page asked for, where a panel needs to know. */
export interface PageView {
  /** The words of `controls` that apply, `variant`, `themes` and `status` among them. */
  readonly controls: ReadonlySet<string>;
  /** The games to offer, in the page's order, or `undefined` for all. */
  readonly variants: readonly VariantId[] | undefined;
  /** Whether its `deal` is the daily one. */
  readonly isDaily: boolean;
  /** Whether the player is bound to fair hints. */
  readonly bindsToFairHints: boolean;
  readonly shareUrl: string | undefined;
  readonly toolbar: 'top' | 'bottom' | 'none';
  /** Whether games outlast the visit. */
  readonly saves: boolean;
  readonly fullScreen: boolean;
  /** Whether the element is in a `<dialog>` of the page's, which is less tall than the window. */
  readonly inDialog: boolean;
}

export interface Look {
  /** The theme to draw. */
  readonly theme: Settings['theme'];
  /** The theme is the player's choice, and sets the page's colours aside. */
  readonly overridesPage: boolean;
  readonly pagesTheme: Settings['theme'];
  /** Whether the page has put a table or a card back of its own over its theme. */
  readonly hasOwnColors: boolean;
  /** Otherwise the player may choose only between the page's look and high contrast. */
  readonly offersAll: boolean;
}

/** All that the panels know. A part keeps its identity for as long as it stays the same. */
export interface ViewState {
  readonly texts: Texts;
  readonly page: PageView;
  readonly look: Look;
  /** The player's choices where the controls offer them, and the page's defaults elsewhere. */
  readonly settings: Settings;
  /** The commands that the page offers, in the toolbar's order. */
  readonly commands: ReadonlyMap<CommandName, CommandState>;
  /** The rules of the game in play, or else of the one to come. */
  readonly rules: Rules;
  readonly game: GameView | undefined;
  readonly player: PlayerView;
  /** How the friend who shared the game on the table won it. */
  readonly toBeat: ToBeat | undefined;
  readonly today: string;
  /** What the winnable sign says, or `undefined` while it is not to be shown. */
  readonly winnable: Solution['verdict'] | 'thinking' | undefined;
  readonly notice: Notice | undefined;
  /** The lowest first. */
  readonly layers: readonly Layer[];
  /** Whether the player has pressed a key in the game. */
  readonly usesKeys: boolean;
}
