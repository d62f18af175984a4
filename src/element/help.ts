import type { Move } from '../rules/position.js';
import type { Settings } from '../storage/settings.js';
import { remark } from '../text/sentences.js';
import { can } from './availability.js';
import { hintNotice, noWinNotice } from './hint-notices.js';
import type { Services } from './services.js';

// Asks the solver for the player, and tells them its answer.

export function showHint(
  services: Services,
  mode: Settings['hintMode'] = services.settings.hintMode,
): Promise<Move | undefined> {
  const { help, notices } = services;
  notices.show();
  return help.hint(mode, (hint) => notices.show(hintNotice((name) => can(services, name), hint)));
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
  const { autoplayed, wonBefore } = services.core.game!.tally;
  if (autoplayed || wonBefore) return playSolution(services);
  services.notices.show({
    remark: remark('solutionForfeits'),
    actions: [{ label: 'solution', request: { type: 'play-solution' } }],
  });
}
