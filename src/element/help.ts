import type { Hint } from '../game/hint-service.js';
import type { Move } from '../rules/position.js';
import type { Settings } from '../storage/settings.js';
import { joined, remark } from '../text/sentences.js';
import { can } from './availability.js';
import { hintNotice, noWinNotice } from './hint-notices.js';
import type { Services } from './services.js';

// Asks the solver for the player, and tells them its answer.

export async function showHint(
  services: Services,
  mode: Settings['hintMode'] = services.settings.hintMode,
): Promise<Move | undefined> {
  const { core, help, notices } = services;
  let shown: Hint | undefined;
  const show = (hint: Hint) =>
    notices.show(hintNotice((name) => can(services, name), (shown = hint)));
  notices.show();
  const move = await help.hint(mode, show);
  // The search was stopped, so what stood in for its answer is the answer.
  if (shown?.meanwhile && shown.position === core.session?.game.position) {
    show({ ...shown, meanwhile: false, solution: { verdict: 'unknown', positions: 0 } });
  }
  return move;
}

export async function rewind({ core, help, notices }: Services): Promise<boolean> {
  const before = core.game?.position;
  notices.show();
  const found = await help.rewind();
  const stayed = core.game?.position === before && !core.game?.won;
  if (found === false) notices.show({ remark: remark('noRewind') });
  else if (found && stayed) notices.show({ remark: remark('stillWinnable') });
  return !!found;
}

export async function playSolution(services: Services): Promise<void> {
  const { autoplay, help, notices } = services;
  notices.show();
  autoplay.awaitsSolution = true;
  await help.solve((solution, session) => {
    autoplay.stop();
    if (solution.verdict === 'winnable') return autoplay.start('solution', solution.moves);
    notices.show(noWinNotice((name) => can(services, name), session.game.position, solution));
    session.noteHelp('advice');
  });
}

/** It asks first, unless the win is forfeit or counted already. */
export async function offerSolution(services: Services): Promise<void> {
  const { game, player } = services.core;
  const { autoplayed, wonBefore } = game!.tally;
  if (autoplayed || wonBefore) return playSolution(services);
  const { streak } = player.history.statistics[game!.rules.id];
  services.notices.show({
    remark: joined(remark('solutionForfeits'), streak > 0 && remark('winStreakEnds', streak)),
    actions: [{ label: 'solution', request: { type: 'play-solution' } }],
  });
}
