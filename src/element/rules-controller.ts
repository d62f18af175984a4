import { ContextProvider } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { Autoplay } from '../game/autoplay.js';
import { GameCore } from '../game/game-core.js';
import { HintService } from '../game/hint-service.js';
import { systemEnvironment } from '../storage/environment.js';
import type { Settings } from '../storage/settings.js';
import { runContext, viewContext } from '../view/context.js';
import type { Run } from '../view/requests.js';
import type { ViewState } from '../view/view-state.js';
import type { Attributes, RawAttributes } from './attributes.js';
import { can, offers } from './availability.js';
import { BoardBinding } from './board-binding.js';
import { BackButton } from './browser/back-button.js';
import { FocusKeeper } from './browser/focus.js';
import { Keyboard } from './browser/keyboard.js';
import { Language } from './browser/language.js';
import { PageLook } from './browser/page-look.js';
import { Presence } from './browser/presence.js';
import { Sounds } from './browser/sounds.js';
import { Speech } from './browser/speech.js';
import { UprightPhone } from './browser/upright-phone.js';
import { COMMANDS } from './command-names.js';
import { DailyGrade } from './daily-grade.js';
import { deriveView, showsWinnable } from './derive-view.js';
import { EventQueue } from './event-queue.js';
import { LayerStack } from './layer-stack.js';
import { Narrator } from './narrator.js';
import { Notices } from './notices.js';
import { offersFor } from './offers.js';
import { PageLink } from './page-link.js';
import { PageSync } from './page-sync.js';
import { queueEvents } from './public-data.js';
import { handleRequest } from './requests.js';
import type { Services } from './services.js';
import { settingsInForce } from './settings-in-force.js';

type Host = ReactiveElement & RawAttributes;

/**
 * Joins the core to the page. Attributes and requests become calls on the core, and its changes
 * become DOM events and the next view state, which it provides to the panels along with `run`.
 */
export class RulesController implements ReactiveController, Services {
  readonly host: Host;
  readonly core: GameCore;
  readonly events: EventQueue;
  readonly help: HintService;
  readonly autoplay: Autoplay;
  readonly speech: Speech;
  readonly sounds: Sounds;
  readonly notices: Notices;
  readonly layers: LayerStack;
  readonly board: BoardBinding;
  readonly sync: PageSync;
  readonly link: PageLink;
  /** Absent before the first update. */
  view: ViewState | undefined;
  readonly #views: ContextProvider<typeof viewContext>;
  readonly #language: Language;
  readonly #look: PageLook;
  readonly #phone: UprightPhone;
  readonly #keyboard: Keyboard;
  readonly #presence: Presence;
  readonly #dailyGrade: DailyGrade;
  /** All that `scorpion-change` is about, as it was when that last fired. */
  #announced: unknown[] = [];

  constructor(host: Host, renderNow: () => void) {
    const changed = () => host.requestUpdate();
    this.host = host;
    this.events = new EventQueue(host, () => this.#hasChanged());
    this.core = new GameCore({
      environment: systemEnvironment,
      freshDeal: () => (this.settings.newDeals === 'random' ? 'random' : this.settings.difficulty),
    });
    this.help = new HintService(this.core, {
      isBound: () => this.page.hintMode === 'fair',
      changed,
    });
    this.autoplay = new Autoplay(this.core);
    this.speech = new Speech(host, () => this.view);
    this.notices = new Notices((words) => this.speech.say(words), changed);
    this.layers = new LayerStack(changed);
    this.sync = new PageSync(host, this);
    this.link = new PageLink(this);
    this.board = new BoardBinding(this, renderNow);

    new Narrator(this);
    this.#language = new Language(host);
    this.#look = new PageLook(host);
    this.#phone = new UprightPhone(host);
    this.#keyboard = new Keyboard(this, this.run, () => this.board.board);
    this.#presence = new Presence(this, () => this.notices.offerAgain(this.core.today));
    this.#dailyGrade = new DailyGrade(changed);
    new FocusKeeper(this);
    new BackButton(this);
    this.sounds = new Sounds(this);

    this.#views = new ContextProvider(host, { context: viewContext });
    new ContextProvider(host, { context: runContext, initialValue: this.run });
    this.core.changes.subscribe((change) => {
      queueEvents(this.events, this.core, change);
      // A player who is playing has waited for the page's scripts long enough.
      if ('outcome' in change) this.events.release();
      this.events.sendSoon();
      changed();
    });
    host.addController(this);
  }

  get page(): Attributes {
    return this.sync.page;
  }

  get settings(): Settings {
    return settingsInForce(this.page, this.core.player, this.core.rules);
  }

  readonly run: Run = (request) => {
    this.events.sendAfter(() => handleRequest(this, request));
  };

  celebrate(): void {
    this.board.celebrate();
  }

  hostConnected(): void {
    if (!this.host.hasUpdated) this.events.holdWhilePageLoads();
  }

  hostDisconnected(): void {
    this.events.release();
    // An element that is only being moved carries on with what it was doing.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.help.cancel();
      this.autoplay.stop();
      this.#dailyGrade.follow(undefined);
      this.layers.close('review', 'exercise');
      this.core.suspend();
      // The next element takes what only the page's first has.
      this.link.leavePage();
      this.sync.passOn();
    });
  }

  hostUpdate(): void {
    const { core, help, host } = this;
    this.sync.openGame();
    this.#closeWhatIsBarred();
    this.#presence.tellCore();
    this.notices.offer(offersFor(this));
    help.watch(host.isConnected && showsWinnable(this));
    this.#dailyGrade.follow(host.isConnected ? core.game : undefined);

    const surroundings = {
      texts: this.#language.update(this.page.messages),
      look: this.#look.update(this),
      isUprightPhone: this.#phone.matches,
      usesKeys: this.#keyboard.isUsed,
      dailyGrade: this.#dailyGrade.grade,
    };
    this.view = deriveView(this, surroundings, this.view);
    this.#views.setValue(this.view);
  }

  hostUpdated(): void {
    this.events.sendSoon();
  }

  #hasChanged(): boolean {
    const { player, game, paused } = this.core;
    const state = [player.data, game, paused, ...COMMANDS.map((name) => can(this, name))];
    const before = this.#announced;
    this.#announced = state;
    return state.some((part, index) => part !== before[index]);
  }

  /** A panel lasts only while the page offers it, and an ending or a review while its game is there. */
  #closeWhatIsBarred(): void {
    this.layers.keep(({ name, kind }) => {
      const command = COMMANDS.find((one) => one === name);
      if (!command) return kind === 'menu' || !!this.core.game;
      return kind === 'review' ? can(this, command) : offers(this, command);
    });
  }
}
