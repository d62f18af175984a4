import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameCore } from '../../game/game-core.js';
import type { Settings } from '../../storage/settings.js';
import { Synthesiser, type Sound } from './synthesiser.js';

interface Services {
  readonly host: ReactiveElement;
  readonly core: GameCore;
  readonly settings: Settings;
}

/** Gives what happens on the table its sound, while the player wants sounds. */
export class Sounds implements ReactiveController {
  readonly #services: Services;
  #synthesiser: Synthesiser | undefined;

  readonly #onCue = (event: Event) => this.play((event as CustomEvent<{ cue: Sound }>).detail.cue);

  constructor(services: Services) {
    this.#services = services;
    services.host.addController(this);
    services.core.changes.subscribe((change) => {
      if (change.type === 'win') this.play('win');
      if (!('outcome' in change)) return;
      this.play('place');
      if (change.outcome.revealed.length) this.play('turn');
    });
  }

  get #isOn(): boolean {
    const { host, settings } = this.#services;
    return settings.sound === 'on' && host.isConnected;
  }

  hostConnected(): void {
    this.#services.host.renderRoot.addEventListener('board-cue', this.#onCue);
  }

  hostUpdated(): void {
    if (!this.#isOn) this.#silence();
  }

  hostDisconnected(): void {
    this.#services.host.renderRoot.removeEventListener('board-cue', this.#onCue);
    this.#silence();
  }

  /** An audio context keeps the device awake for as long as it is open. */
  #silence(): void {
    this.#synthesiser?.close();
    this.#synthesiser = undefined;
  }

  play(sound: Sound): void {
    if (!this.#isOn) return;
    this.#synthesiser ??= new Synthesiser();
    this.#synthesiser.play(sound);
  }
}
