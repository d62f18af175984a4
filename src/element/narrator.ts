import { movesCards, type Change, type StartChange } from '../game/changes.js';
import { addDays } from '../game/days.js';
import type { GameSummary } from '../game/summary.js';
import { comparisonWords } from '../panels/to-beat.js';
import { isDeal } from '../rules/position.js';
import { onlyDealIsLeft } from '../rules/promising-moves.js';
import type { Rules } from '../rules/variants.js';
import type { StorageProblem } from '../storage/item-storage.js';
import type { MessageKey } from '../text/english.js';
import {
  aboutOpening,
  aboutOutcome,
  aboutRedoing,
  aboutUndoing,
  joined,
  remark,
  type Remark,
} from '../text/sentences.js';
import { dotted, duration } from '../text/texts.js';
import type { Notice, NoticeAction } from '../view/requests.js';
import { can } from './availability.js';
import { commandAction } from './notices.js';
import type { Services } from './services.js';

const PROBLEMS: Record<StorageProblem['code'], MessageKey> = {
  'storage-blocked': 'notSaved',
  'storage-full': 'storageFull',
  'storage-damaged': 'savedDataDamaged',
  'storage-newer': 'savedDataDamaged',
};

const SAVE_FILE: NoticeAction = { label: 'saveFile', request: { type: 'save-file' } };

const aboutWaiting =
  ({ variant, date }: GameSummary, today: string): Remark =>
  (texts) =>
    date === addDays(today, -1)
      ? texts.text('yesterdayWaits')
      : texts.text('gameWaits', { variant: texts.text(variant) });

const aboutNewGame =
  ({ id }: Rules): Remark =>
  (texts) =>
    dotted(texts.text('newGame'), texts.text(id));

const aboutEffort =
  (moveCount: number, seconds: number): Remark =>
  (texts) =>
    texts.text('wonIn', {
      moves: texts.text('moveCount', { count: moveCount }),
      time: duration(seconds),
    });

const aboutFinish: Remark = (texts) =>
  texts.text('finishOffered', { button: texts.text('finish') });

const ONLY_DEAL: Notice = { remark: remark('onlyDeal') };

/** Tells the player of each change in the core, by speech, a notice or an ending. */
export class Narrator {
  readonly #services: Services;
  #isFirstGame = true;
  #couldFinish = false;

  constructor(services: Services) {
    this.#services = services;
    services.core.changes.subscribe((change) => this.#follow(change));
  }

  #follow(change: Change): void {
    const { autoplay, layers, notices, speech } = this.#services;
    if (movesCards(change)) {
      notices.expire();
      layers.close('ending', 'review');
    }
    switch (change.type) {
      case 'start':
        return this.#start(change);
      case 'move':
        // Finish and safe cards go faster than anyone can listen.
        if (change.source !== 'auto' || autoplay.playing === 'solution')
          speech.say(aboutOutcome(change.outcome));
        return this.#pointToStock();
      case 'undo':
        return speech.say(aboutUndoing(change.outcome));
      case 'redo':
        return speech.say(aboutRedoing(change.outcome));
      case 'rewind':
        return notices.show({ remark: remark('rewound', change.undone.length) });
      case 'ending':
        return this.#end(change.status);
      case 'account':
        // What one player was about to confirm must not reach the next.
        notices.expire();
        return layers.closeAll();
      case 'problem':
        return this.#warn(PROBLEMS[change.problem.code]);
      case 'update': {
        const canFinish = !!autoplay.finish;
        if (canFinish && !this.#couldFinish) speech.say(joined(remark('routine'), aboutFinish));
        this.#couldFinish = canFinish;
      }
    }
  }

  /** A newcomer who has yet to deal may not know that the stock is the way on. */
  #pointToStock(): void {
    const { autoplay, core, notices, settings } = this.#services;
    const { position, outcomes, moveCount } = core.game!;
    if (!settings.markMovable || autoplay.playing || core.status !== 'playing') return;
    const hasDealt = outcomes.slice(0, moveCount).some(({ move }) => isDeal(move));
    if (!hasDealt && onlyDealIsLeft(position)) notices.show(ONLY_DEAL);
  }

  #warn(key: MessageKey): void {
    const { core, notices } = this.#services;
    if (key === 'savedDataDamaged') return notices.warn({ remark: remark(key) }, false);
    const words = remark(core.saving.isInMemoryOnly ? 'memoryOnly' : key);
    notices.warn({ remark: words, actions: [SAVE_FILE] }, true);
  }

  #start({ reason, unproven, offers }: StartChange): void {
    const { core, notices, speech } = this.#services;
    const opening = reason === 'restart' ? remark('restarted') : aboutOpening(core.game!.opening);
    const canGoBack = (reason === 'new' || !!offers) && can(this.#services, 'previous');
    const news = [
      canGoBack && !!offers && aboutWaiting(offers, core.today),
      !!unproven && remark('unproven'),
    ].filter((words) => !!words);
    const actions = canGoBack ? [commandAction('previous')] : [];
    if (!this.#isFirstGame && (news.length || !canGoBack)) speech.say(opening);
    if (news.length) notices.show({ remark: joined(...news), actions });
    else if (canGoBack)
      notices.show({ remark: aboutNewGame(core.rules), spoken: opening, actions });
    this.#isFirstGame = false;
  }

  #end(status: 'won' | 'stuck'): void {
    const { core, layers, speech } = this.#services;
    const { moveCount, tally } = core.game!;
    layers.open(status);
    if (status === 'stuck') speech.say(remark('stuck'));
    else if (tally.autoplayed) speech.say(remark('autoplayed'));
    else {
      const own = { seconds: core.clock!.seconds, moveCount };
      const { toBeat } = this.#services.link;
      const compared: Remark | false = !!toBeat && ((texts) => comparisonWords(texts, toBeat, own));
      speech.say(joined(remark('won'), aboutEffort(moveCount, own.seconds), compared));
    }
  }
}
