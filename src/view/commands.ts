import type { IconName } from '../art/icons.js';
import type { MessageKey } from '../text/english.js';

/** A command is named by the key of its label, so each has a button in every language. */
export type CommandName = MessageKey;

export type CommandSource = 'pointer' | 'keyboard' | 'method';

/** Where a command's button is on the toolbar: always in view, or under More. */
export interface Tool {
  readonly icon: IconName;
  readonly place: 'row' | 'menu';
}

/** A command that the page offers. */
export interface CommandState {
  readonly enabled: boolean;
  readonly tool?: Tool;
}
