import { PANELS } from '../panels/rows.js';

// prettier-ignore
const GAME_COMMANDS = [
  'undo', 'redo', 'hint', 'restart', 'solution', 'pause', 'fullscreen',
  'rewind', 'finish', 'collect', 'stop', 'previous', 'resume',
] as const;

/** An ending opens by itself, and every other panel by the command of its name. */
export const COMMAND_PANELS = PANELS.filter((row) => row.kind !== 'ending');

const PANEL_COMMANDS = COMMAND_PANELS.map(({ name }) => name);

export type GameCommand = (typeof GAME_COMMANDS)[number];
export type PanelCommand = (typeof PANEL_COMMANDS)[number];

/** What a button, a key or `run` can ask for. */
export type Command = PanelCommand | GameCommand;

/** In the toolbar's order. */
export const COMMANDS: readonly Command[] = [...PANEL_COMMANDS, ...GAME_COMMANDS];
