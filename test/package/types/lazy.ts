import 'scorpion-solitaire/lazy';
import 'scorpion-solitaire/locales/de';
import type { WinDetail } from 'scorpion-solitaire/lazy';

const game = document.createElement('scorpion-solitaire');
game.addEventListener('scorpion-win', ({ detail }) => detail satisfies WinDetail);
game.undo() satisfies boolean;
