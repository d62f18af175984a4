import type { PanelRow } from '../panels/rows.js';
import { safeMove } from '../rules/safe-cards.js';
import { layerAtTable } from '../view/layers.js';
import { controlsOf } from './attributes.js';
import { COMMAND_PANELS, type Command, type GameCommand } from './command-names.js';
import type { Services } from './services.js';

// Which commands the page offers, and which of those would do anything now.

/** The game, while its cards are in view and can move. */
const inPlay = ({ core }: Services) => (core.paused ? undefined : core.session?.game);
const isUnfinished = (services: Services) => inPlay(services)?.won === false;
const hasMoves = (services: Services) => !!inPlay(services)?.moveCount;
const mayLookAhead = (services: Services) => isUnfinished(services) && !services.help.withheld;

const POSSIBLE: Record<GameCommand, (services: Services) => boolean> = {
  restart: hasMoves,
  undo: hasMoves,
  redo: (services) => !!inPlay(services)?.canRedo,
  hint: isUnfinished,
  rewind: (services) => mayLookAhead(services) && hasMoves(services),
  solution: mayLookAhead,
  finish: (services) => isUnfinished(services) && !!services.autoplay.finish,
  collect: (services) => isUnfinished(services) && !!safeMove(services.core.game!.position),
  stop: ({ autoplay, core: { state }, help, layers }) =>
    !!autoplay.playing ||
    help.isThinking ||
    (state.kind === 'dealing' && state.cause === 'player') ||
    layerAtTable(layers.shown)?.search?.signal.aborted === false,
  previous: ({ core }) => !!core.previous,
  pause: isUnfinished,
  resume: ({ core }) => !!core.session?.paused,
  fullscreen: ({ host }) => host.isConnected,
};

export const isGameCommand = (command: Command): command is GameCommand => command in POSSIBLE;

export function offers({ core, host, page }: Services, command: Command): boolean {
  const { offered } = controlsOf(page);
  switch (command) {
    case 'finish':
    case 'collect':
    case 'stop':
    case 'resume':
      return true;
    case 'new':
      return offered.has('new') || offered.has('variant');
    case 'previous':
      // A page that only shows the daily deal has no other way back to the one that midnight ended.
      return offered.has('new') || (page.deal === 'daily' && !!core.previous?.date);
    case 'fullscreen':
      return offered.has(command) && !!host.ownerDocument.fullscreenEnabled;
    default:
      return offered.has(command);
  }
}

/** The exercise that takes a command about the cards, while the game waits. */
export function exerciseFor({ layers }: Services, command: Command) {
  const layer = layerAtTable(layers.shown);
  const isAboutCards = isGameCommand(command) && command !== 'fullscreen' && command !== 'stop';
  return isAboutCards && layer?.kind === 'exercise' ? layer : undefined;
}

function canOpen(services: Services, { kind, needsGame }: PanelRow): boolean {
  const { core, help } = services;
  if (kind === 'review') return hasMoves(services) && !help.withheld;
  if (kind === 'exercise') return !core.paused;
  return !needsGame || !!core.session;
}

export function can(services: Services, command: Command): boolean {
  if (!offers(services, command)) return false;
  const exercise = exerciseFor(services, command);
  if (exercise) return !!exercise.content?.commands?.[command];
  if (isGameCommand(command)) return POSSIBLE[command](services);
  return canOpen(
    services,
    COMMAND_PANELS.find(({ name }) => name === command)!,
  );
}
