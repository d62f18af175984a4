import type { Change } from '../game/changes.js';
import { dayStreak } from '../game/daily.js';
import type { GameCore } from '../game/game-core.js';
import type { Game } from '../game/game.js';
import { PlayerView } from '../game/player-view.js';
import { formatCard } from '../rules/cards.js';
import { formatMove } from '../rules/move-text.js';
import { formatPosition } from '../rules/position-text.js';
import type { Move } from '../rules/position.js';
import { progress } from '../rules/progress.js';
import type { Result } from '../storage/results.js';
import type { EventQueue } from './event-queue.js';
import type { EndedGame, GameIdentity, GameSnapshot, HistoryDetail } from './events.js';

// The core's state and changes in the plain forms that a page gets.

const identify = ({ rules, opening }: Game): GameIdentity => ({
  variant: rules.id,
  deal: opening.deal,
  date: opening.date,
  difficulty: opening.difficulty,
});

function tallyOf({ moveCount, score, tally }: Game, { clock }: GameCore) {
  const { undos, hints, assisted, totalMoves } = tally;
  return { moveCount, score, seconds: clock!.seconds, undos, hints, assisted, totalMoves };
}

export function snapshotOf(core: GameCore): GameSnapshot | null {
  const { game, status, paused } = core;
  if (!game) return null;
  return Object.freeze({
    ...identify(game),
    position: formatPosition(game.position),
    progress: progress(game.position),
    status,
    paused,
    ...tallyOf(game, core),
  });
}

export function endedGameOf(result: Result): EndedGame {
  const { id, variant, deal, startPosition, stockDeal, completedRuns, date, difficulty } = result;
  const { outcome, assisted, moveCount, score, seconds, undos, hints, endedAt } = result;
  return {
    ...{ id, variant, deal, startPosition, stockDeal, completedRuns, date, difficulty },
    won: outcome === 'won',
    ...{ assisted, moveCount, score, seconds, undos, hints },
    endedAt: new Date(endedAt).toISOString(),
  };
}

const stepTo = (game: Game, move: Move, moveCount = game.moveCount): HistoryDetail => ({
  move: formatMove(move),
  moveCount,
  progress: progress(game.positionAt(moveCount)),
});

/** Adds the DOM events that a change calls for. */
export function queueEvents(events: EventQueue, core: GameCore, change: Change): void {
  if (change.type === 'problem') return events.report(change.problem.code, change.problem.message);
  const game = core.game!;
  switch (change.type) {
    case 'start':
      return events.add('scorpion-start', { ...identify(game), reason: change.reason });
    case 'move': {
      const { move, cards, revealed, completed } = change.outcome;
      return events.add('scorpion-move', {
        ...stepTo(game, move),
        cards: cards.map(formatCard),
        revealed: revealed.map(formatCard),
        from: move.from,
        to: move.to,
        completed,
        score: game.score,
        source: change.source,
      });
    }
    case 'undo':
    case 'redo':
      return events.add(`scorpion-${change.type}`, stepTo(game, change.outcome.move));
    case 'rewind':
      return change.undone.forEach(({ move }, index, { length }) => {
        events.add('scorpion-undo', stepTo(game, move, game.moveCount + length - 1 - index));
      });
    case 'win':
      return events.add('scorpion-win', {
        ...identify(game),
        ...tallyOf(game, core),
        autoplayed: game.tally.autoplayed,
        dayStreak: game.opening.date
          ? dayStreak(new PlayerView(core), game.rules.id).current
          : null,
        record: core.record!,
      });
    case 'give-up': {
      const { variant, deal, date, moveCount, seconds } = change.game;
      return events.add('scorpion-give-up', { variant, deal, date, moveCount, seconds });
    }
    case 'ending':
      if (change.status !== 'stuck') return;
      return events.add('scorpion-stuck', {
        moveCount: game.moveCount,
        progress: progress(game.position),
      });
  }
}
