import type { Control } from '../game/attributes.js';
import type { RulesController } from '../game/rules-controller.js';
import { formatCard, range } from '../rules/cards.js';
import type { Move, Position } from '../rules/position.js';
import type { Solution } from '../solver/index.js';
import { aboutBlockers, aboutMove, joined, remark } from '../text/sentences.js';
import type { Feedback, Notice } from './feedback.js';
import { findFaceUp, sourceOf } from './spots.js';

/** What a button or key can ask for, and the control that it needs. The name is also its label's key. */
const CONTROL_FOR = {
  undo: 'undo',
  redo: 'redo',
  hint: 'hint',
  new: 'new',
  variant: 'variant',
  newGame: 'new',
  backToPrevious: 'new',
  restart: 'restart',
  showSolution: 'hint',
  rewind: 'hint',
  rules: 'rules',
  stats: 'stats',
  settings: 'settings',
  finish: undefined,
  stop: undefined,
} satisfies Record<string, Control | undefined>;

export type Command = keyof typeof CONTROL_FOR;

function lossNotice(position: Position, solution: Solution): Notice {
  const blockers = (solution.verdict === 'unwinnable' && solution.blockers) || [];
  const spotsOf = (name: string) => findFaceUp(position, (card) => formatCard(card) === name);
  const visible = blockers.map((name) =>
    range(52).find((card) => formatCard(card) === name && spotsOf(name).length),
  );
  const spots = blockers.flatMap(spotsOf);
  return {
    remark: joined(remark('lost'), spots.length > 0 && aboutBlockers(visible)),
    action: 'rewind',
    spots,
  };
}

/** Carries out what the player asks for through buttons and keys, and says what came of it. */
export class Commands {
  readonly #controller: RulesController;
  readonly #feedback: Feedback;

  constructor(controller: RulesController, feedback: Feedback) {
    this.#controller = controller;
    this.#feedback = feedback;
  }

  offers(command: Command): boolean {
    const control = CONTROL_FOR[command];
    return !control || this.#controller.offers(control);
  }

  run(command: Command): void {
    const controller = this.#controller;
    const { table, autoplay, dealer } = controller;
    const feedback = this.#feedback;
    const toggle = (dialog: 'newGame' | 'rules' | 'stats' | 'settings') => () =>
      feedback.open(dialog === wasOpen ? undefined : dialog);
    const wasOpen = feedback.dialog;
    const actions: Record<Command, () => unknown> = {
      undo: () => table.undo() || feedback.say(remark('nothingToUndo')),
      redo: () => table.redo() || feedback.say(remark('nothingToRedo')),
      hint: () => this.hint(),
      new: toggle('newGame'),
      variant: toggle('newGame'),
      newGame: () => controller.newGame(),
      backToPrevious: () => dealer.backToPrevious(),
      restart: () => table.restart(),
      showSolution: () => this.#showSolution(),
      rewind: () => this.rewind(),
      rules: toggle('rules'),
      stats: toggle('stats'),
      settings: toggle('settings'),
      finish: () => autoplay.start('finish', feedback.finish ?? []),
      stop: () => {},
    };
    autoplay.stop();
    feedback.open();
    actions[command]();
  }

  async hint(): Promise<Move | undefined> {
    const { coach, table } = this.#controller;
    const hint = await coach.hint();
    // The position may have changed in the moment since the answer came.
    if (!hint || hint.solution !== coach.solution) return undefined;
    const { position } = table.game!;
    const { move, solution } = hint;
    const guess = solution.verdict === 'unknown';
    if (move) {
      const advice = move.to ? aboutMove('hintMove', position, move) : remark('hintDeal');
      const spots = [sourceOf(position, move)];
      this.#feedback.show({ remark: joined(advice, guess && remark('hintGuess')), spots, move });
    } else {
      this.#feedback.show(
        guess ? { remark: remark('hintNone'), action: 'rewind' } : lossNotice(position, solution),
      );
    }
    return move;
  }

  async rewind(): Promise<boolean> {
    const found = await this.#controller.coach.rewind();
    if (found === false) this.#feedback.show({ remark: remark('neverWinnable') });
    return !!found;
  }

  async #showSolution(): Promise<void> {
    const { coach, autoplay, table } = this.#controller;
    const solution = await coach.solve();
    if (!solution || solution !== coach.solution) return;
    if (solution.verdict === 'winnable') return autoplay.start('solution', solution.moves);
    table.markAssisted();
    this.#feedback.show(
      solution.verdict === 'unknown'
        ? { remark: remark('noSolution'), action: 'rewind' }
        : lossNotice(table.game!.position, solution),
    );
  }
}
