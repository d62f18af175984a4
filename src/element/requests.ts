import { importData } from '../game/player-files.js';
import { DEAL } from '../rules/position.js';
import { layerAtTable } from '../view/layers.js';
import type { ExerciseDone, GameRequest } from '../view/requests.js';
import { can } from './availability.js';
import { saveFile } from './browser/save-file.js';
import { COMMANDS } from './command-names.js';
import { runCommand } from './commands.js';
import type { BeforeStartDetail } from './events.js';
import { playSolution } from './help.js';
import { hintNotice } from './hint-notices.js';
import type { Services } from './services.js';
import { declineFurther } from './offers.js';

type RequestOf<Type> = Extract<GameRequest, { type: Type }>;

/** The page may cancel a new deal, to show something first. A daily deal that is under way is not new. */
function startGame({ core, events, layers }: Services, request: RequestOf<'new-game'>): void {
  const { variant = core.rules.id, deal, difficulty } = request;
  const options: BeforeStartDetail = {
    variant,
    ...(deal && { deal }),
    ...(difficulty && { difficulty }),
  };
  layers.close('menu', 'dialog', 'review', 'exercise');
  const mayStart = core.wouldResume(options) || events.ask('scorpion-before-start', { ...options });
  if (mayStart) void core.newGame(options);
}

function playFrom(services: Services, { moveCount, better }: RequestOf<'play-from'>): void {
  const { core, help, layers, notices } = services;
  layers.closeAll();
  core.session?.rewindTo(moveCount);
  const game = core.session?.game;
  if (!better || !game) return;
  help.prefer(better);
  const hint = { position: game.position, move: better };
  notices.show(hintNotice((name) => can(services, name), hint));
}

function noteExercise(services: Services, done: ExerciseDone, stars = 1): void {
  const { core, events, sounds } = services;
  sounds.play('win');
  if (done.kind === 'lesson' || done.moveCount <= done.par) services.celebrate();
  events.add('scorpion-exercise', { ...done });
  if (done.kind === 'lesson') core.player.finishLesson(done.variant);
  else core.player.earnStars(done.variant, done.date, done.number, stars);
}

/** Does what a panel asks. */
export function handleRequest(services: Services, request: GameRequest): unknown {
  const { core, layers, notices, speech } = services;
  switch (request.type) {
    case 'command': {
      const command = COMMANDS.find((name) => name === request.command);
      return command && runCommand(services, command, request.source ?? 'pointer');
    }
    case 'close':
      return layers.closeTop();
    case 'toggle-menu':
      return layers.toggleMenu();
    case 'share':
      return layers.open('share', { shared: request.shared });
    case 'show-on-board':
      if (request.content.position !== layerAtTable(layers.shown)?.content?.position)
        notices.show();
      return layers.amend({ content: request.content });
    case 'search':
      request.search.signal.addEventListener('abort', () => services.host.requestUpdate());
      return layers.amend({ search: request.search });
    case 'new-game':
      return startGame(services, request);
    case 'play-again':
      layers.closeAll();
      void core.playAgain(request.deal);
      return declineFurther(services);
    case 'continue':
      layers.closeAll();
      return core.continueGame(request.id);
    case 'play-from':
      return playFrom(services, request);
    case 'play-solution':
      return playSolution(services);
    case 'deal-anyway':
      if (request.stopAsking) core.player.choose({ askBeforeDeal: false });
      return core.session?.play(DEAL, request.source ?? 'pointer');
    case 'choose':
      return core.player.choose(request.settings);
    case 'import':
      return importData(core.player, request.text);
    case 'save-file':
      return saveFile(services);
    case 'erase-statistics':
      return core.player.eraseStatistics();
    case 'exercise-done':
      return noteExercise(services, request.exercise, request.stars);
    case 'say':
      return speech.say(request.remark);
    case 'notify':
      return request.notice ? notices.show(request.notice) : notices.dismiss(services.view?.notice);
  }
}
