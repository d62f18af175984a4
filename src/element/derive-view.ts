import type { GameCore } from '../game/game-core.js';
import { PlayerView } from '../game/player-view.js';
import type { Difficulty } from '../rules/difficulty.js';
import type { Texts } from '../text/texts.js';
import type { CommandName, CommandState } from '../view/commands.js';
import type { GameView, Look, ViewState } from '../view/view-state.js';
import { controlsOf } from './attributes.js';
import { can, offers } from './availability.js';
import { COMMANDS } from './command-names.js';
import { TOOLS } from './commands.js';
import type { Activity } from './notices.js';
import type { Services } from './services.js';

/** What the view state takes from the browser, and from work that is done aside. */
export interface Surroundings {
  readonly texts: Texts;
  readonly look: Look;
  readonly isUprightPhone: boolean;
  readonly usesKeys: boolean;
  readonly dailyGrade: Difficulty | undefined;
}

/** The earlier part if the new one is equal to it field by field, so that nothing renders for it. */
function unlessSame<Part extends object | undefined>(before: Part | undefined, after: Part): Part {
  if (!before || !after) return after;
  const isSame = Object.entries(after).every(([key, value]) => Reflect.get(before, key) === value);
  return isSame ? before : after;
}

function gameView(core: GameCore, dailyGrade?: Difficulty): GameView | undefined {
  const { game, clock, status, paused } = core;
  if (!game || !clock) return undefined;
  const { id, opening, description, rules, position, outcomes } = game;
  const { moveCount, headway, score, started, tally } = game;
  const grade = opening.difficulty ?? dailyGrade ?? null;
  return {
    ...{ id, opening, description, rules, grade, position, outcomes, moveCount, headway, score },
    ...{ status, started, paused, tally, clock, clockRuns: clock.running },
  };
}

function commandStates(services: Services, before?: ViewState['commands']) {
  const offered = COMMANDS.filter((name) => offers(services, name));
  const states = new Map<CommandName, CommandState>(
    offered.map((name) => [name, { enabled: can(services, name), tool: TOOLS[name] }]),
  );
  const isSame =
    before?.size === states.size &&
    offered.every((name) => before.get(name)?.enabled === states.get(name)!.enabled);
  return isSame ? before : states;
}

function activity(services: Services): Activity {
  const { autoplay, core, help } = services;
  return {
    autoplay: autoplay.playing,
    isWaiting: help.isThinking || core.isBusy,
    savingFails: core.saving.isFailing,
  };
}

export function showsWinnable({ core, help, page, settings }: Services): boolean {
  const isWanted = settings.showWinnable && controlsOf(page).offered.has('status');
  return isWanted && !help.withheld && core.status !== 'won';
}

/** Derives the next view state. It changes nothing. */
export function deriveView(services: Services, around: Surroundings, last?: ViewState): ViewState {
  const { core, help, host, layers, notices, page, settings } = services;
  const { toolbar = 'auto' } = page;
  const usualPlace = around.isUprightPhone ? 'bottom' : 'top';
  const next: ViewState = {
    texts: around.texts,
    page: unlessSame(last?.page, {
      controls: controlsOf(page).offered,
      variants: page.variants,
      isDaily: page.deal === 'daily' && !page.startPosition,
      bindsToFairHints: page.hintMode === 'fair',
      shareUrl: page.shareUrl,
      toolbar: toolbar === 'auto' ? usualPlace : toolbar,
      saves: core.saving.isOn,
      inDialog: !!host.closest('dialog'),
      fullScreen: host.matches(':fullscreen'),
    }),
    look: unlessSame(last?.look, around.look),
    settings: unlessSame(last?.settings, settings),
    commands: commandStates(services, last?.commands),
    rules: unlessSame(last?.rules, core.rules),
    game: unlessSame(last?.game, gameView(core, around.dailyGrade)),
    player: last?.player.isCurrent ? last.player : new PlayerView(core),
    toBeat: services.link.toBeat,
    today: core.today,
    winnable: showsWinnable(services) ? (help.verdict ?? 'thinking') : undefined,
    notice: notices.onShow(activity(services)),
    layers: layers.shown,
    usesKeys: around.usesKeys,
  };
  return unlessSame(last, Object.freeze(next));
}
