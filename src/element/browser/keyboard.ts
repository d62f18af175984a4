import type { ScorpionBoard } from '../../board/board.js';
import { keyOf } from '../../board/input/keys.js';
import { headway } from '../../rules/progress.js';
import { readSummary } from '../../text/readings.js';
import { aboutOpening, joined, remark } from '../../text/sentences.js';
import { dialogOn, isMenuOpen, layerAtTable } from '../../view/layers.js';
import type { Run } from '../../view/requests.js';
import { can, offers } from '../availability.js';
import type { Command } from '../command-names.js';
import type { Services } from '../services.js';

const COMMAND_KEYS: Record<string, Command | undefined> = {
  u: 'undo',
  r: 'redo',
  h: 'hint',
  '?': 'rules',
};

const NOTHING_TO = { undo: 'noUndo', redo: 'noRedo' } as const;

function commandFor(event: KeyboardEvent): Command | undefined {
  const key = keyOf(event);
  if (!event.ctrlKey && !event.metaKey) return COMMAND_KEYS[key];
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  // Cmd+Y is the browser's history.
  return key === 'y' && event.ctrlKey && !event.shiftKey ? 'redo' : undefined;
}

/**
 * Listens for keys on the game's own element, so it hears them only while focus is in the game.
 * A key that the game takes does not reach the page.
 */
export class Keyboard {
  /** Whether the player has pressed a key in the game, other than to type. */
  isUsed = false;
  readonly #services: Services;
  readonly #run: Run;
  readonly #board: () => ScorpionBoard | null;
  /** The keys that the game took on their way down. */
  readonly #taken = new Set<string>();

  constructor(services: Services, run: Run, board: () => ScorpionBoard | null) {
    const { host } = services;
    this.#services = services;
    this.#run = run;
    this.#board = board;
    host.addEventListener('keydown', (event) => {
      // What is typed into the page's own content in a slot is the page's.
      if (event.isComposing || (event.target !== host && event.key !== 'Escape')) return;
      if (!this.isUsed && !(event.composedPath()[0] as Element).matches(':read-write')) {
        this.isUsed = true;
        host.requestUpdate();
      }
      if (!event.defaultPrevented && this.#press(event)) event.preventDefault();
      if (!event.defaultPrevented && !isForNativeControl(event)) return;
      this.#taken.add(event.code);
      event.stopPropagation();
    });
    host.addEventListener('keyup', (event) => {
      if (this.#taken.delete(event.code)) event.stopPropagation();
    });
  }

  /** Acts on a key, and says whether it was one of the game's. */
  #press(event: KeyboardEvent): boolean {
    const { core, layers, speech } = this.#services;
    if (event.key === 'Escape') return this.#backOut(event);
    if (event.altKey || !core.game || layers.has('dialog') || core.paused) return false;

    const command = commandFor(event);
    if (command && offers(this.#services, command)) {
      const isStep = command === 'undo' || command === 'redo';
      const ran = (isStep || !event.repeat) && this.#try(command);
      if (!ran && isStep) speech.say(remark(NOTHING_TO[command]));
      return true;
    }
    if (event.ctrlKey || event.metaKey) return false;
    if (keyOf(event) !== 's') return !!this.#board()?.pressKey(event);
    this.#sumUp();
    return true;
  }

  #try(command: Command): boolean {
    const isPossible = can(this.#services, command);
    if (isPossible) this.#run({ type: 'command', command, source: 'keyboard' });
    return isPossible;
  }

  #sumUp(): void {
    const { core, layers, speech } = this.#services;
    const content = layerAtTable(layers.shown)?.content;
    if (content?.summary) return speech.say(content.summary);
    const { opening, position, moveCount } = core.game!;
    const summary = readSummary(position, moveCount, headway(opening.position, position));
    speech.say(joined(aboutOpening(opening), summary));
  }

  /** Escape backs out of one thing. With nothing to back out of, it is the page's. */
  #backOut(event: KeyboardEvent): boolean {
    const { shown } = this.#services.layers;
    const notice = this.#services.view?.notice;
    if (isMenuOpen(shown) || dialogOn(shown)) this.#run({ type: 'close' });
    else if (this.#try('stop') || this.#try('resume')) return true;
    else if (this.#board()?.pressKey(event)) return true;
    else if (shown.length) this.#run({ type: 'close' });
    else if (notice && !notice.lasting) this.#run({ type: 'notify' });
    else return false;
    return true;
  }
}

/** Whether the key works a button, a field or a scrolling dialog of the game's. */
function isForNativeControl(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Element;
  if (['Tab', 'Escape'].includes(event.key) || event.ctrlKey || event.metaKey) return false;
  if (target.closest('input, textarea, dialog')) return true;
  return !!target.closest('button') && ['Enter', ' '].includes(event.key);
}
