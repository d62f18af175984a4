import type { IconName } from '../art/icons.js';
import type { Marks } from '../board/marks.js';
import type { Difficulty } from '../rules/difficulty.js';
import type { Move } from '../rules/position.js';
import type { VariantId } from '../rules/variants.js';
import type { DealDescription } from '../storage/results.js';
import type { Choices } from '../storage/settings.js';
import type { MessageKey } from '../text/english.js';
import type { Remark } from '../text/sentences.js';
import type { CommandName, CommandSource } from './commands.js';
import type { Shared, BoardContent } from './layers.js';

/** A message beside the table. It stays until the cards move, so nobody has to read it in a hurry. */
export interface Notice {
  readonly remark: Remark;
  /** What screen readers hear in its place, where it leans on the marks. */
  readonly spoken?: Remark;
  /** Its buttons, the main one first. */
  readonly actions?: readonly NoticeAction[];
  /** What it points out on the table. */
  readonly marks?: Marks;
  /** It tells of work in progress, so it cannot be closed. */
  readonly lasting?: boolean;
  /** It tells of a wait, and is not shown for one too short to notice. */
  readonly waiting?: boolean;
  /** A search is running behind it. */
  readonly isSearching?: boolean;
}

export interface NoticeAction {
  readonly label: MessageKey;
  /** With the icon, stands in for the label beside a long message on a phone. */
  readonly shortLabel?: MessageKey;
  readonly icon?: IconName;
  readonly request: GameRequest;
}

/** A lesson that was finished, or a puzzle that was solved. */
export type ExerciseDone =
  | { readonly kind: 'lesson'; readonly variant: VariantId }
  | {
      readonly kind: 'puzzle';
      readonly variant: VariantId;
      readonly date: string;
      readonly number: number;
      readonly moveCount: number;
      readonly par: number;
    };

/** All that a panel can ask for. */
export type GameRequest =
  | { readonly type: 'command'; readonly command: CommandName; readonly source?: CommandSource }
  /** Closes the top layer. */
  | { readonly type: 'close' }
  | { readonly type: 'toggle-menu' }
  /** Closes every layer, and deals unless the page cancels. By default the same rules and a fresh deal. */
  | {
      readonly type: 'new-game';
      readonly variant?: VariantId;
      readonly deal?: number | string;
      readonly difficulty?: Difficulty;
    }
  /** Closes every layer, and deals the cards of an earlier game. */
  | { readonly type: 'play-again'; readonly deal: DealDescription }
  /** Closes every layer, and goes to another saved game. */
  | { readonly type: 'continue'; readonly id: string }
  /** Closes the review, and takes back every move after these. A `better` one is then suggested. */
  | { readonly type: 'play-from'; readonly moveCount: number; readonly better?: Move }
  /** The player's yes to the question before the solution. */
  | { readonly type: 'play-solution' }
  /** The player's yes to the question before the stock. */
  | {
      readonly type: 'deal-anyway';
      readonly source?: 'pointer' | 'keyboard';
      readonly stopAsking?: boolean;
    }
  | { readonly type: 'choose'; readonly settings: Choices }
  /** Merges in the text of a player's file. It throws if that is refused. */
  | { readonly type: 'import'; readonly text: string }
  | { readonly type: 'save-file' }
  | { readonly type: 'erase-statistics' }
  /** Speaks to screen readers alone. */
  | { readonly type: 'say'; readonly remark: Remark }
  /** Shows and speaks a notice. Without one, closes the notice on show. */
  | { readonly type: 'notify'; readonly notice?: Notice }
  /** Lets Stop end the search of the open review or exercise. Its panel aborts it once it is over. */
  | { readonly type: 'search'; readonly search: AbortController }
  /** Has the board show the cards of the open review or exercise. */
  | { readonly type: 'show-on-board'; readonly content: BoardContent }
  | { readonly type: 'exercise-done'; readonly exercise: ExerciseDone; readonly stars?: number }
  /** Opens the Share dialog on something other than the game. */
  | { readonly type: 'share'; readonly shared: Shared };

export type Run = (request: GameRequest) => void;
