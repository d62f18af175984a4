import type { ScorpionEventMap } from './game/events.js';
import './register.js';

export { ScorpionSolitaire, type NewGameOptions } from './elements/scorpion-solitaire.js';
export type {
  ErrorDetail,
  GameSnapshot,
  HistoryDetail,
  MoveDetail,
  ScorpionEventMap,
  StartDetail,
  StuckDetail,
  WinDetail,
} from './game/events.js';
export type { Statistics, VariantStatistics } from './game/statistics.js';
export type { GameRecord } from './rules/record.js';
export type { VariantId } from './rules/variants.js';
export type { Messages } from './text/english.js';

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends ScorpionEventMap {}
}
