import type { RulesController } from '../game/rules-controller.js';
import { RANK_LETTERS, rankOf } from '../rules/cards.js';
import { findPile, pilesOf } from '../rules/position.js';
import { readMoves, readPile, readSummary } from '../text/readings.js';
import { aboutOpening, joined, remark } from '../text/sentences.js';
import type { Command, Commands } from '../view/commands.js';
import type { Feedback } from '../view/feedback.js';
import type { Hand } from '../view/hand.js';
import { findFaceUp, parentsOf, topSpot, type Spot } from '../view/spots.js';
import { lengthways, nextAmong, sideways } from './navigation.js';

const COMMAND_KEYS: Record<string, Command | undefined> = {
  u: 'undo',
  r: 'redo',
  h: 'hint',
  '?': 'rules',
};

/** Holding one of these down repeats it. Holding Enter would play a card, then play it again. */
const REPEATING = /^(arrow.*|[urzy])$/;

/** The key in lower case. A letter of another script stands for the Latin one in its place. */
function keyOf({ key = '', code }: KeyboardEvent): string {
  return (/^[^\p{ASCII}]$/u.test(key) && /^Key/.test(code) ? code.slice(3) : key).toLowerCase();
}

/** What each key does: commands, moves and readings. */
export class Keys {
  readonly #controller: RulesController;
  readonly #hand: Hand;
  readonly #feedback: Feedback;
  readonly #commands: Commands;
  #lastColumn = 't1';
  #lastKey = '';

  constructor(controller: RulesController, hand: Hand, feedback: Feedback, commands: Commands) {
    this.#controller = controller;
    this.#hand = hand;
    this.#feedback = feedback;
    this.#commands = commands;
  }

  /** Acts on a key, and says whether it was one of the game's. Card keys need focus `onBoard`. */
  press(event: KeyboardEvent, onBoard: boolean): boolean {
    const key = keyOf(event);
    const action = this.#actionFor(event, key, onBoard);
    if (!event.repeat || REPEATING.test(key)) action?.();
    this.#lastKey = key;
    return !!action;
  }

  #actionFor(event: KeyboardEvent, key: string, onBoard: boolean): (() => unknown) | undefined {
    const run = (command: Command | undefined) =>
      command && this.#commands.offers(command) ? () => this.#commands.perform(command) : undefined;

    if (key === 'escape') return this.#cancelAction();
    if (event.altKey || !this.#controller.table.game || this.#feedback.choosing) return undefined;
    if (event.ctrlKey || event.metaKey) {
      // Cmd+Y is the browser's history.
      const redo = key === 'z' ? event.shiftKey : key === 'y' && event.ctrlKey && !event.shiftKey;
      return run(redo ? 'redo' : key === 'z' ? 'undo' : undefined);
    }
    return (
      run(COMMAND_KEYS[key]) ??
      this.#gameAction(key) ??
      (onBoard ? this.#cardAction(key) : undefined)
    );
  }

  /** Escape backs out of one thing. With nothing to back out of, it is the page's. */
  #cancelAction(): (() => unknown) | undefined {
    const feedback = this.#feedback;
    if (feedback.dialog || feedback.menuOpen) return () => feedback.open();
    if (this.#controller.autoplay.playing) return () => this.#commands.perform('stop');
    return this.#hand.held || feedback.notice ? () => this.#hand.cancel() : undefined;
  }

  #gameAction(key: string): (() => unknown) | undefined {
    const hand = this.#hand;
    const feedback = this.#feedback;
    const { position, opening, moveCount } = this.#controller.table.game!;
    return {
      d: () => hand.deal(),
      c: () => feedback.say(readPile(position, findPile(position, hand.cursor.pile)!)),
      m: () => feedback.say(readMoves(position, hand.usefulMoves)),
      s: () =>
        feedback.say(
          joined(
            aboutOpening(opening),
            readSummary(position, moveCount, this.#controller.table.progress),
          ),
        ),
    }[key];
  }

  #cardAction(key: string): (() => unknown) | undefined {
    const hand = this.#hand;
    const { position, cursor, held } = hand;
    const columns = pilesOf(position, 't');
    const go = (spot: Spot) => (hand.cursor = spot);
    if (cursor.pile[0] === 't') this.#lastColumn = cursor.pile;

    const rank =
      key.length === 1 ? RANK_LETTERS.indexOf(/[01]/.test(key) ? 'T' : key.toUpperCase()) + 1 : 0;
    const goRound = (spots: Spot[]) => {
      const next = nextAmong(position, spots, cursor);
      if (next) go(next);
      else this.#feedback.say(remark('notFound'));
    };
    // The 0 of a typed "10" must not go on to the next ten.
    if (this.#lastKey + key === '10') return () => {};
    if (rank) return () => goRound(findFaceUp(position, (card) => rankOf(card) === rank));
    return {
      arrowleft: () => go(sideways(position, cursor, -1)),
      arrowright: () => go(sideways(position, cursor, 1)),
      arrowup: () => go(lengthways(position, cursor, -1, this.#lastColumn)),
      arrowdown: () => go(lengthways(position, cursor, 1, this.#lastColumn)),
      home: () => go(topSpot(columns[0])),
      end: () => go(topSpot(columns.at(-1)!)),
      enter: () =>
        held && held.pile !== cursor.pile ? hand.putDown(cursor.pile) : hand.play(cursor),
      ' ': () => (held ? hand.putDown(cursor.pile) : hand.pickUp(cursor)),
      // With a card in hand, each press goes on to the next of that card's parents.
      p: () => goRound(parentsOf(position, held ?? cursor)),
    }[key];
  }
}
