import type { Rules } from '../rules/variants.js';
import type { Settings } from '../storage/settings.js';
import { controlsOf, type Attributes } from './attributes.js';
import type { Control } from './controls.js';

/** The player's choices where the controls offer them, and the page's defaults elsewhere. */
export function settingsInForce(
  page: Attributes,
  { settings: chosen, hasWon }: { settings: Partial<Settings>; hasWon: boolean },
  rules: Rules,
): Settings {
  const { offered } = controlsOf(page);
  const under = (control: Control) => (offered.has(control) ? chosen : {});
  const own = under('settings');
  const pagesGrade = page.difficulty === 'week' ? undefined : page.difficulty;
  return {
    deck: own.deck ?? page.deck ?? 'two-color',
    newDeals: under('new').newDeals ?? page.newDeals ?? 'winnable',
    difficulty: under('new').difficulty ?? pagesGrade ?? 'easy',
    hintMode: page.hintMode === 'fair' ? 'fair' : (own.hintMode ?? 'winning'),
    theme: under('themes').theme ?? page.theme ?? 'felt',
    sound: own.sound ?? page.sound ?? 'off',
    tapSelects: !!own.tapSelects,
    showWinnable: offered.has('hint') && !!own.showWinnable,
    hideClock: !!own.hideClock,
    leftHanded: !!own.leftHanded,
    largePrint: own.largePrint ?? page.largePrint === 'on',
    // FreeCell's players expect it, and Klondike's do not.
    autoFoundation: own.autoFoundation ?? rules.runsNeedRoom,
    // A notice can change these two, so they need no control.
    markMovable: chosen.markMovable ?? !hasWon,
    askBeforeDeal: chosen.askBeforeDeal ?? true,
  };
}
