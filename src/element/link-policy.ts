import { addDays } from '../game/days.js';
import type { DealLink } from '../game/deal-link.js';
import { gradeOn } from '../rules/difficulty.js';
import { controlsOf, setupOf, type Attributes } from './attributes.js';

/** Whether the page lets a player choose the cards that a link names. */
export function mayOpen(link: DealLink, page: Attributes, today: string): boolean {
  const { offered } = controlsOf(page);
  const { variant, deal, difficulty } = link;
  const isPagesGame = variant === (page.variant ?? 'scorpion');
  const isInPicker = offered.has('variant') && (page.variants?.includes(variant) ?? true);
  if (!isPagesGame && !isInPicker) return false;
  // A friend's today may be this visitor's yesterday or tomorrow, unless the site's day is everyone's.
  const isToCome = `${deal}` > addDays(today, page.timeZone ? 0 : 1);
  if (link.puzzles) return offered.has('puzzles') && !isToCome;
  if (typeof deal === 'number') return offered.has('new') || deal === page.deal;

  const pagesGrade = setupOf(page).difficulty;
  const hasPagesGrade = difficulty === (pagesGrade ? gradeOn(deal, pagesGrade) : null);
  if (!hasPagesGrade && !offered.has('new')) return false;
  if (deal === page.deal) return true;
  if (isToCome) return false;
  const isCurrent = deal >= addDays(today, -1);
  return offered.has('daily') || (isCurrent && (offered.has('new') || page.deal === 'daily'));
}
