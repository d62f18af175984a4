import type { ReactiveElement } from 'lit';
import type { Autoplay } from '../game/autoplay.js';
import type { ToBeat } from '../game/deal-link.js';
import type { GameCore } from '../game/game-core.js';
import type { HintService } from '../game/hint-service.js';
import type { Settings } from '../storage/settings.js';
import type { ViewState } from '../view/view-state.js';
import type { Attributes } from './attributes.js';
import type { Sounds } from './browser/sounds.js';
import type { Speech } from './browser/speech.js';
import type { EventQueue } from './event-queue.js';
import type { LayerStack } from './layer-stack.js';
import type { Notices } from './notices.js';

/** What commands and requests act on. The rules controller holds one of each. */
export interface Services {
  readonly host: ReactiveElement;
  readonly core: GameCore;
  readonly help: HintService;
  readonly autoplay: Autoplay;
  readonly layers: LayerStack;
  readonly link: { open(): void; readonly toBeat: ToBeat | undefined };
  readonly notices: Notices;
  readonly speech: Speech;
  readonly sounds: Sounds;
  readonly events: EventQueue;
  /** Throws confetti at the next render. */
  celebrate(): void;
  /** What the page asked for. */
  readonly page: Attributes;
  readonly settings: Settings;
  /** What was last rendered. */
  readonly view: ViewState | undefined;
}
