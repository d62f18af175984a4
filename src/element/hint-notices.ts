import { cardAt, placesOf } from '../board/spots.js';
import type { Hint } from '../game/hint-service.js';
import type { Position } from '../rules/position.js';
import type { Solution } from '../solver/engine.js';
import { aboutReason } from '../text/hint-reasons.js';
import { aboutCards, aboutMove, joined, remark } from '../text/sentences.js';
import type { Notice } from '../view/requests.js';
import type { Command } from './command-names.js';
import { commandAction, SEARCHING } from './notices.js';

type Can = (command: Command) => boolean;

/** The first of some commands that is possible, so that no message leaves only Close. */
const wayOn = (can: Can, ...commands: Command[]) =>
  commands
    .filter(can)
    .slice(0, 1)
    .map((command) => commandAction(command, command === 'new' ? 'newGame' : command));

/** Says that the solver has no win, and marks the face-up cards that are blocked. */
export function noWinNotice(can: Can, position: Position, solution: Solution): Notice {
  const blockers = solution.verdict === 'unwinnable' ? (solution.blockers ?? []) : [];
  const cards = placesOf(position, blockers).flat();
  const names = aboutCards('blockers', [...new Set(cards.map((spot) => cardAt(position, spot)))]);
  const verdict = remark(solution.verdict === 'unknown' ? 'noWin' : 'lost');
  return {
    remark: cards.length ? remark('lostBlocked', cards.length) : verdict,
    spoken: joined(verdict, cards.length > 0 && names),
    actions: wayOn(can, 'rewind', 'undo', 'new'),
    marks: { cards, alone: cards.length > 0 },
  };
}

export function hintNotice(can: Can, hint: Hint): Notice {
  const { position, move, line, visited, solution, meanwhile } = hint;
  if (!move && solution) return noWinNotice(can, position, solution);
  if (!move) return { remark: remark('noFairMove'), actions: wayOn(can, 'undo', 'restart', 'new') };
  const words = joined(
    !!meanwhile && remark('meanwhile'),
    aboutMove(position, move),
    aboutReason(position, move, { line, visited }),
    solution?.verdict === 'unknown' && remark('guess'),
  );
  return { remark: words, marks: { move }, ...(meanwhile && SEARCHING) };
}
