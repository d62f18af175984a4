import { AsyncDirective, directive } from 'lit/async-directive.js';
import { duration } from '../text/texts.js';
import type { GameView } from '../view/view-state.js';

class ClockFace extends AsyncDirective {
  #clock!: GameView['clock'];
  #timer: ReturnType<typeof setTimeout> | undefined;

  render(clock: GameView['clock']): string {
    return duration(clock.seconds);
  }

  override update(_part: unknown, [clock]: [GameView['clock']]): string {
    this.#clock = clock;
    this.#awaitTick();
    return this.render(clock);
  }

  protected override disconnected(): void {
    clearTimeout(this.#timer);
  }

  protected override reconnected(): void {
    this.#tick();
  }

  #tick(): void {
    this.setValue(this.render(this.#clock));
    this.#awaitTick();
  }

  #awaitTick(): void {
    clearTimeout(this.#timer);
    if (!this.isConnected || !this.#clock.running) return;
    this.#timer = setTimeout(() => this.#tick(), 1000 - (this.#clock.millis % 1000));
  }
}

/** The time on a game's clock. It keeps itself right, as a tick is no reason to render. */
export const clockFace = directive(ClockFace);
