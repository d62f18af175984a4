import { exportData } from '../../game/player-files.js';
import type { Services } from '../services.js';

/** Has the browser download the player's file. */
export function saveFile({ core, host }: Services): void {
  const file = new Blob([JSON.stringify(exportData(core.player))], { type: 'application/json' });
  const link = host.ownerDocument.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `scorpion-solitaire-${core.today}.json`;
  link.click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
