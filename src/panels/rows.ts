import type { MessageKey } from '../text/english.js';
import type { CommandName, Tool } from '../view/commands.js';
import type { LayerKind } from '../view/layers.js';

export interface PanelRow {
  /** Also its command and its word in `controls`, unless it is an ending. */
  readonly name: CommandName;
  readonly kind: Exclude<LayerKind, 'menu'>;
  /** By default the text of its name. */
  readonly title?: MessageKey;
  readonly tool?: Tool;
  /** Whether it is about the game on the table, and cannot open without one. */
  readonly needsGame?: boolean;
  /** Its file, whose default export is its element. That is defined as `scorpion-<name>-panel`. */
  readonly load: () => Promise<{ default: CustomElementConstructor }>;
}

const row = <Name extends CommandName, Kind extends PanelRow['kind']>(
  panel: PanelRow & { name: Name; kind: Kind },
) => panel;

/** Every panel, in the toolbar's order. Commands, `controls` and registration follow from these. */
export const PANELS = [
  row({
    name: 'new',
    kind: 'dialog',
    title: 'newGame',
    tool: { icon: 'new', place: 'row' },
    load: () => import('./picker/picker-panel.js'),
  }),
  row({
    name: 'daily',
    kind: 'dialog',
    title: 'dailyDeal',
    tool: { icon: 'daily', place: 'row' },
    load: () => import('./calendar/calendar-panel.js'),
  }),
  row({
    name: 'rules',
    kind: 'dialog',
    title: 'howToPlay',
    tool: { icon: 'rules', place: 'menu' },
    load: () => import('./rules/rules-panel.js'),
  }),
  row({
    name: 'stats',
    kind: 'dialog',
    tool: { icon: 'stats', place: 'menu' },
    load: () => import('./statistics/statistics-panel.js'),
  }),
  row({
    name: 'settings',
    kind: 'dialog',
    tool: { icon: 'settings', place: 'menu' },
    load: () => import('./settings/settings-panel.js'),
  }),
  row({
    name: 'share',
    kind: 'dialog',
    tool: { icon: 'share', place: 'menu' },
    needsGame: true,
    load: () => import('./share/share-panel.js'),
  }),
  row({
    name: 'review',
    kind: 'review',
    tool: { icon: 'review', place: 'menu' },
    load: () => import('./review/review-panel.js'),
  }),
  row({ name: 'won', kind: 'ending', load: () => import('./endings/win-panel.js') }),
  row({ name: 'stuck', kind: 'ending', load: () => import('./endings/dead-end-panel.js') }),
];
