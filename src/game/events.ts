import type { GameRecord } from '../rules/record.js';
import type { VariantId } from '../rules/variants.js';

/** Which game it is. `deal` is `null` for a set position, and `date` unless it is a daily deal. */
export interface GameIdentity {
  variant: VariantId;
  deal: number | null;
  date: string | null;
}

export interface GameSnapshot extends GameIdentity {
  position: string;
  moveCount: number;
  progress: number;
  seconds: number;
  status: 'playing' | 'stuck' | 'won';
}

export interface StartDetail extends GameIdentity {
  reason: 'new' | 'restart' | 'load' | 'resume';
}

export interface StuckDetail {
  moveCount: number;
  progress: number;
}

export interface HistoryDetail extends StuckDetail {
  move: string;
}

export interface MoveDetail extends HistoryDetail {
  cards: string[];
  revealed: string[];
  from: string;
  to: string | null;
  completed: number;
}

export interface WinDetail extends GameIdentity {
  moveCount: number;
  seconds: number;
  undos: number;
  assisted: boolean;
  autoplayed: boolean;
  record: GameRecord;
}

export interface ErrorDetail {
  code: 'bad-attribute' | 'storage-blocked' | 'storage-full' | 'storage-damaged' | 'storage-newer';
  message: string;
}

export interface ScorpionEventMap {
  'scorpion-start': CustomEvent<StartDetail>;
  'scorpion-move': CustomEvent<MoveDetail>;
  'scorpion-undo': CustomEvent<HistoryDetail>;
  'scorpion-redo': CustomEvent<HistoryDetail>;
  'scorpion-stuck': CustomEvent<StuckDetail>;
  'scorpion-win': CustomEvent<WinDetail>;
  'scorpion-error': CustomEvent<ErrorDetail>;
}

/**
 * Holds events until the state is whole again, and while a listener runs, so that a listener can
 * call any method and every listener still hears the events in order.
 */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #waiting: Event[] = [];
  #flushing = false;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  add<Type extends keyof ScorpionEventMap>(
    type: Type,
    detail: ScorpionEventMap[Type]['detail'],
  ): void {
    this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** A problem may turn up in the middle of anything, so its event also sends itself. */
  report(code: ErrorDetail['code'], message: string): void {
    console.warn(`<scorpion-solitaire>: ${message}`);
    this.add('scorpion-error', { code, message });
    queueMicrotask(() => this.flush());
  }

  flush(): void {
    if (this.#flushing) return;
    this.#flushing = true;
    for (const event of this.#waiting) this.#target.dispatchEvent(event);
    this.#waiting.length = 0;
    this.#flushing = false;
  }
}
