import type { MessageKey } from '../text/english.js';
import type { CommandName, Tool } from '../view/commands.js';
import type { LayerKind } from '../view/layers.js';
import { CalendarPanel } from './calendar/calendar-panel.js';
import { DeadEndPanel } from './endings/dead-end-panel.js';
import { WinPanel } from './endings/win-panel.js';
import { LessonPanel } from './exercise/lesson-panel.js';
import { PuzzlesPanel } from './exercise/puzzles-panel.js';
import { PickerPanel } from './picker/picker-panel.js';
import { ReviewPanel } from './review/review-panel.js';
import { RulesPanel } from './rules/rules-panel.js';
import { SettingsPanel } from './settings/settings-panel.js';
import { SharePanel } from './share/share-panel.js';
import { StatisticsPanel } from './statistics/statistics-panel.js';

export interface PanelRow {
  /** Also its command and its word in `controls`, unless it is an ending. */
  readonly name: CommandName;
  readonly kind: Exclude<LayerKind, 'menu'>;
  /** By default the text of its name. */
  readonly title?: MessageKey;
  readonly tool?: Tool;
  /** Whether it is about the game on the table, and cannot open without one. */
  readonly needsGame?: boolean;
  readonly element: CustomElementConstructor;
}

export const tagOf = ({ name }: PanelRow): string => `scorpion-${name.toLowerCase()}-panel`;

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
    element: PickerPanel,
  }),
  row({
    name: 'daily',
    kind: 'dialog',
    title: 'dailyDeal',
    tool: { icon: 'daily', place: 'row' },
    element: CalendarPanel,
  }),
  row({
    name: 'learn',
    kind: 'exercise',
    tool: { icon: 'learn', place: 'menu' },
    element: LessonPanel,
  }),
  row({
    name: 'puzzles',
    kind: 'exercise',
    tool: { icon: 'puzzles', place: 'menu' },
    element: PuzzlesPanel,
  }),
  row({
    name: 'rules',
    kind: 'dialog',
    title: 'howToPlay',
    tool: { icon: 'rules', place: 'menu' },
    element: RulesPanel,
  }),
  row({
    name: 'stats',
    kind: 'dialog',
    tool: { icon: 'stats', place: 'menu' },
    element: StatisticsPanel,
  }),
  row({
    name: 'settings',
    kind: 'dialog',
    tool: { icon: 'settings', place: 'menu' },
    element: SettingsPanel,
  }),
  row({
    name: 'share',
    kind: 'dialog',
    tool: { icon: 'share', place: 'menu' },
    needsGame: true,
    element: SharePanel,
  }),
  row({
    name: 'review',
    kind: 'review',
    tool: { icon: 'review', place: 'menu' },
    element: ReviewPanel,
  }),
  row({ name: 'won', kind: 'ending', element: WinPanel }),
  row({ name: 'stuck', kind: 'ending', element: DeadEndPanel }),
];
