import { DIFFICULTIES } from '../rules/difficulty.js';
import { isObject } from '../rules/record.js';
import { quote } from '../rules/typed-text.js';

export const DECKS = ['two-color', 'four-color'] as const;
export const NEW_DEALS = ['winnable', 'random'] as const;
export const DIFFICULTY_CHOICES = [...DIFFICULTIES, 'any'] as const;
export const HINT_MODES = ['winning', 'fair'] as const;
export const THEMES = ['felt', 'midnight', 'wine', 'paper', 'contrast'] as const;
export const SOUNDS = ['on', 'off'] as const;
const SWITCH = [true, false] as const;

const SETTING_VALUES = {
  deck: DECKS,
  newDeals: NEW_DEALS,
  difficulty: DIFFICULTY_CHOICES,
  hintMode: HINT_MODES,
  theme: THEMES,
  sound: SOUNDS,
  markMovable: SWITCH,
  tapSelects: SWITCH,
  showWinnable: SWITCH,
  hideClock: SWITCH,
  leftHanded: SWITCH,
  askBeforeDeal: SWITCH,
  largePrint: SWITCH,
  autoFoundation: SWITCH,
};

export type SettingName = keyof typeof SETTING_VALUES;

/** What a player can choose. */
export type Settings = { [Name in SettingName]: (typeof SETTING_VALUES)[Name][number] };

export type SettingValue = Settings[SettingName];

/** Changes to the settings. `null` takes a choice back. */
export type Choices = { [Name in SettingName]?: Settings[Name] | null };

const SETTING_NAMES = Object.keys(SETTING_VALUES) as SettingName[];

export const isSettingName = (name: string): name is SettingName =>
  Object.hasOwn(SETTING_VALUES, name);

export const isSettingValue = (name: SettingName, value: unknown): value is SettingValue =>
  (SETTING_VALUES[name] as readonly unknown[]).includes(value);

/** Reads settings that a page assigns: `null` for each that it leaves out. Throws a `TypeError`. */
export function readAssignedSettings(input: unknown): Choices {
  const refuse = (fault: string) => new TypeError(`settings: ${fault}.`);
  if (input != null && !isObject(input)) {
    throw refuse(`settings must be an object, but is ${quote(input)}`);
  }
  const given = Object.entries(input ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!isSettingName(name)) throw refuse(`${quote(name)} is not a setting`);
    if (!isSettingValue(name, value)) {
      throw refuse(`${name} must be ${SETTING_VALUES[name].join(' or ')}, but is ${quote(value)}`);
    }
  }
  return Object.fromEntries([...SETTING_NAMES.map((name) => [name, null]), ...given]);
}
