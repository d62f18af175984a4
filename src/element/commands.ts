import { collect, stepOverSafeCards } from '../game/safe-cards.js';
import { remark } from '../text/sentences.js';
import type { CommandSource, Tool } from '../view/commands.js';
import { layerAtTable } from '../view/layers.js';
import { can, exerciseFor, isGameCommand } from './availability.js';
import { COMMAND_PANELS, type Command, type GameCommand } from './command-names.js';
import { offerSolution, rewind, showHint } from './help.js';
import type { Services } from './services.js';
import { thriftyFinish } from '../rules/finish.js';

/** The commands that have a button on the toolbar. */
export const TOOLS: Partial<Record<Command, Tool>> = {
  ...Object.fromEntries(COMMAND_PANELS.map(({ name, tool }) => [name, tool])),
  undo: { icon: 'undo', place: 'row' },
  redo: { icon: 'redo', place: 'row' },
  hint: { icon: 'hint', place: 'row' },
  restart: { icon: 'restart', place: 'menu' },
  solution: { icon: 'solution', place: 'menu' },
  pause: { icon: 'pause', place: 'menu' },
  fullscreen: { icon: 'fullscreen', place: 'menu' },
};

function toggleFullScreen({ host }: Services): void {
  const isOn = host.matches(':fullscreen');
  // A browser may refuse, as it does without a gesture, and the game then stays as it is.
  (isOn ? host.ownerDocument.exitFullscreen() : host.requestFullscreen()).catch(() => {});
}

function step({ core, settings }: Services, way: 'undo' | 'redo'): void {
  if (settings.autoFoundation) stepOverSafeCards(core.session!, way);
  else core.session![way]();
}

/** The cards go up at once, so that no input waits for them, and are spoken of together. */
export function collectAndTell({ core, speech }: Services): void {
  const count = collect(core.session!);
  if (!core.game!.won) speech.say(remark('collected', count));
}

/** Ends a game that is playing itself, and every search that the player is waiting for. */
function stop({ autoplay, core, help, layers }: Services): void {
  autoplay.stop();
  help.stop();
  layerAtTable(layers.shown)?.search?.abort();
  if (core.state.kind === 'dealing' && core.state.cause === 'player') core.suspend();
}

function pause({ core, speech }: Services): void {
  speech.say(remark('pausedGame'));
  core.session!.setPaused(true);
}

const PERFORM: Record<GameCommand, (services: Services) => unknown> = {
  restart: ({ core }) => core.session!.restart(),
  undo: (services) => step(services, 'undo'),
  redo: (services) => step(services, 'redo'),
  collect: collectAndTell,
  hint: showHint,
  rewind,
  solution: offerSolution,
  finish: ({ autoplay, core }) =>
    autoplay.start('finish', thriftyFinish(core.game!.position, autoplay.finish!)),
  stop,
  previous: ({ core }) => core.continueGame(core.previous!.id),
  pause,
  resume: ({ core }) => core.session!.setPaused(false),
  fullscreen: toggleFullScreen,
};

function perform(services: Services, command: Command): unknown {
  const { autoplay, core, help, layers, notices } = services;
  layers.close('menu');
  const exercise = exerciseFor(services, command);
  if (exercise) return exercise.content!.commands![command]!();
  if (command === 'fullscreen' || command === 'stop') return PERFORM[command](services);

  if (autoplay.awaitsSolution) help.cancel();
  autoplay.stop();
  if (isGameCommand(command)) {
    layers.closeAll();
    return PERFORM[command](services);
  }
  layers.open(command);
  if (layers.has('review', 'exercise')) notices.show();
  if (command === 'review' && !core.game!.won) core.session!.noteHelp('advice');
  return undefined;
}

/** The one path by which the toolbar, the keys and the page's own buttons act. */
export function runCommand(services: Services, command: Command, source: CommandSource): boolean {
  if (!can(services, command)) return false;
  perform(services, command);
  services.events.add('scorpion-command', { command, source });
  services.host.requestUpdate();
  return true;
}
