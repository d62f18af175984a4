import type { ScorpionEventMap } from './element/events.js';
import './register.js';

export {
  ScorpionSolitaire,
  type NewGameOptions,
  type PlayerSettings,
} from './element/scorpion-solitaire.js';
export type {
  BeforeStartDetail,
  CommandDetail,
  EndedGame,
  ErrorDetail,
  ExerciseDetail,
  GameSnapshot,
  GiveUpDetail,
  HistoryDetail,
  MoveDetail,
  ScorpionEventMap,
  StartDetail,
  StuckDetail,
  WinDetail,
} from './element/events.js';
export type { Command } from './element/command-names.js';
export type { ItemStorage } from './storage/item-storage.js';
export type { PlayerFile } from './storage/player-file.js';
export type { Statistics, VariantStatistics } from './storage/totals.js';
export type { GameRecord } from './rules/record.js';
export type { VariantId } from './rules/variants.js';
export type { Messages } from './text/english.js';

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends ScorpionEventMap {}
}
