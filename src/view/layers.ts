import type { Marks } from '../board/marks.js';
import type { DealLink } from '../game/deal-link.js';
import type { Move, Position } from '../rules/position.js';
import type { Rules } from '../rules/variants.js';
import type { MessageKey } from '../text/english.js';
import type { Remark } from '../text/sentences.js';
import type { CommandName } from './commands.js';

/**
 * - `menu`: what More unfolds.
 * - `dialog`: asked for by the player. It covers the table and stops the clock.
 * - `ending`: a win or a dead end. It lies beneath all else, until it is closed or the cards move.
 * - `review`: beside the table, which shows earlier positions. It closes when the game's cards move.
 * - `exercise`: beside the table, which shows cards of its own while the game waits.
 */
export type LayerKind = 'menu' | 'dialog' | 'ending' | 'review' | 'exercise';

/** What the board shows. */
export interface BoardContent {
  /** Another id is another set of cards, laid out afresh. */
  readonly id: string;
  readonly position: Position;
  /** The moves that the player may make. */
  readonly moves: readonly Move[];
  readonly marks: Marks;
  /** What the S key says of it. */
  readonly summary?: Remark;
  /** Hears the move that the player made. */
  readonly play?: (move: Move) => void;
  /** Hears that the board has refused a try. */
  readonly refused?: () => void;
  /** In an exercise, what a key or a page's button does in place of the game's own command. */
  readonly commands?: Partial<Record<CommandName, () => void>>;
}

export interface Shared {
  readonly text: string;
  readonly link: DealLink;
}

/** One thing that is open on top of the table. */
export interface Layer {
  readonly name: CommandName;
  readonly kind: LayerKind;
  readonly title: MessageKey;
  /** The panel's element. The menu has none. */
  readonly tag?: string;
  /** The cards of a review or an exercise, once its panel has asked to show them. */
  readonly content?: BoardContent;
  /** The search that its panel began. It runs until it is aborted. */
  readonly search?: AbortController;
  /** What the Share dialog is to share, in place of the game on the table. */
  readonly shared?: Shared;
  /** The puzzles that a link names, in place of today's for the game in play. */
  readonly puzzles?: { readonly rules: Rules; readonly date: string };
}

/** Puts a layer on top. A dialog or the menu makes way for whatever opens next. */
export function withLayer(layers: readonly Layer[], layer: Layer): Layer[] {
  const others = (...kinds: LayerKind[]) => layers.filter(({ kind }) => !kinds.includes(kind));
  switch (layer.kind) {
    case 'ending':
      return [layer, ...others('ending', 'menu')];
    case 'menu':
      return [...others('menu'), layer];
    case 'dialog':
      return [...others('menu', 'dialog'), layer];
    default:
      return [...others('menu', 'dialog', 'review', 'exercise'), layer];
  }
}

/** The dialog or ending that the player sees. The menu opens over either without hiding it. */
export function dialogOn(layers: readonly Layer[]): Layer | undefined {
  const top = layers.findLast(({ kind }) => kind !== 'menu');
  return top?.kind === 'dialog' || top?.kind === 'ending' ? top : undefined;
}

/** The review or exercise that has the table. */
export const layerAtTable = (layers: readonly Layer[]): Layer | undefined =>
  layers.find(({ kind }) => kind === 'review' || kind === 'exercise');

export const isMenuOpen = (layers: readonly Layer[]): boolean => layers.at(-1)?.kind === 'menu';
