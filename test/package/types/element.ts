import { ScorpionSolitaire } from 'scorpion-solitaire';
import type { GameRecord, Messages, WinDetail } from 'scorpion-solitaire';
import 'scorpion-solitaire/locales/de';
import 'scorpion-solitaire/locales/de.js';

const game: ScorpionSolitaire = document.createElement('scorpion-solitaire');

game.variant = 'Three Blind Mice';
game.deal = 617;
game.storageKey = null;
game.messages = { undo: 'Oops' } satisfies Partial<Messages>;
game.game?.status satisfies 'playing' | 'stuck' | 'won' | undefined;
game.save() satisfies GameRecord | null;
game.statistics.wasp.played satisfies number;
game.newGame({ variant: 'wasp', deal: 'daily' }) satisfies Promise<boolean>;

game.difficulty = 'hard';
game.hintMode = 'fair';
game.toolbar = 'none';
game.theme = 'midnight';
game.sound = 'on';
game.saving = 'off';
game.timeZone = 'Asia/Tokyo';
game.variants = 'wasp yukon';
game.clearData() satisfies Promise<void>;
game.run('learn');
game.run('puzzles');
game.shareUrl = '/?deal={deal}';
game.storage = sessionStorage;
game.storage = {
  getItem: async () => null,
  setItem: async () => {},
  removeItem: async () => {},
  updateItem: async (_key, change) => void (change(null) satisfies string),
};
game.settings = { ...game.settings, deck: 'four-color' };
game.history[0].endedAt satisfies string;
game.game?.paused satisfies boolean | undefined;
game.importData(game.exportData());
game.newGame({ difficulty: 'easy' });
(game.can('undo') && game.run('undo')) satisfies boolean;

game.addEventListener('scorpion-command', (event) => event.detail.command satisfies string);
game.addEventListener('scorpion-win', (event) => event.detail.dayStreak satisfies number | null);
game.addEventListener('scorpion-win', (event) => event.detail.seconds satisfies number);
game.addEventListener('scorpion-move', (event) => event.detail.cards satisfies string[]);
window.addEventListener('scorpion-win', (event) => event.detail satisfies WinDetail);
game.addEventListener('scorpion-before-start', (event) => game.newGame(event.detail));
game.addEventListener('scorpion-give-up', (event) => event.detail.seconds satisfies number);
game.addEventListener(
  'scorpion-exercise',
  ({ detail }) => detail.kind satisfies 'lesson' | 'puzzle',
);
game.addEventListener('click', (event) => event.clientX satisfies number);

// @ts-expect-error: a move has no time.
game.addEventListener('scorpion-move', (event) => event.detail.seconds);
// @ts-expect-error: there is no game before the first deal.
game.game.moveCount;
// @ts-expect-error: the snapshot is read-only.
game.game = null;
// @ts-expect-error: no text has this name.
game.messages = { undoo: 'Oops' };
// @ts-expect-error: there is no such command.
game.run('cheat');
// @ts-expect-error: a move is text.
game.move(5);
