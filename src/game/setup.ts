import { formatPosition } from '../rules/position-text.js';
import { clearsRuns } from '../rules/variants.js';
import { rulesOf, type AttributeName, type Attributes, type DealChoice } from './attributes.js';
import type { Game } from './game.js';

/** Turns `daily` into today's date where the visitor is. */
export function pinToday<Choice extends DealChoice | undefined>(choice: Choice): Choice | string {
  const now = new Date();
  return choice === 'daily'
    ? new Date(+now - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10)
    : choice;
}

/** The name under which a setup's game is stored. It is part of the saved format. */
export function setupName(attributes: Attributes): string {
  const { id, stockDeal, completedRuns } = rulesOf(attributes);
  const { startPosition, deal } = attributes;
  const start = startPosition ? formatPosition(startPosition) : pinToday(deal);
  return `${id} ${stockDeal} ${completedRuns} ${start ?? 'any'}`;
}

/** Whether the new value of one setup attribute is already true of the game. */
export function describes(name: AttributeName, attributes: Attributes, game: Game): boolean {
  const { rules, opening } = game;
  const { startPosition, deal } = attributes;
  const wanted = rulesOf(attributes, name === 'variant' ? attributes.variant : rules.id);
  if (name === 'variant') return wanted.id === rules.id;
  if (name === 'stockDeal') return wanted.stockDeal === rules.stockDeal;
  if (name === 'completedRuns') return clearsRuns(wanted) === clearsRuns(rules);
  if (startPosition) return formatPosition(startPosition) === formatPosition(opening.position);
  if (deal) return [opening.deal, opening.date].includes(pinToday(deal));
  return name === 'deal' || !!opening.deal;
}
