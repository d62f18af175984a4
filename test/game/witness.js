import assert from 'node:assert/strict';
import { winRate } from '../../dist/lib/game/statistics.js';

export const VARIANTS = ['scorpion', 'scorpion-ii'];

export const originOf = (id) => id.split('~')[0];
const lineOf = ({ moves, redo }) => [moves, redo].map((part) => (part ? `${part} ` : '')).join('');
export const dealOf = ({ rules, opening }) => `${rules.id} ${opening.deal}`;

/** What the player has done, noted apart from the game's own books. */
export class Witness {
  /** For each game: its deal, and the lines that nobody has knowingly played over. */
  games = new Map();
  /** For each game that was won: its deal, and the times of its wins. */
  wins = new Map();
  givenUp = [];
  /** The games whose wins were on show when the statistics were erased. */
  erased = new Set();
  /** The routes that the runs have taken, so that none is tested in name only. */
  static reached = new Set();

  watch(tab) {
    let before = tab.game && { id: tab.game.id, record: tab.core.record };
    tab.core.changes.subscribe((change) => {
      const { type } = change;
      if (!tab.game || type === 'update' || type === 'problem') return;
      const { game, record, status } = tab.core;
      const origin = originOf(game.id);
      if (type === 'move') {
        const known = this.games.get(origin) ?? { deal: dealOf(game), lines: [] };
        const kept = known.lines.filter((old) => !lineOf(before.record).startsWith(old));
        this.games.set(origin, { ...known, lines: [...kept, lineOf(record)] });
      }
      if (type === 'win') {
        const seconds = [...(this.wins.get(game.id)?.seconds ?? []), record.seconds];
        this.wins.set(game.id, { deal: dealOf(game), seconds });
        assert.ok(record.assisted || !tab.helped?.has(dealOf(game)), 'help is forgotten');
      }
      if (type === 'give-up') {
        assert.equal(change.game.id, before.id, 'a game off the table is given up');
        this.givenUp.push(before);
      }
      if (type === 'ending' && status === 'won' && this.wins.has(game.id)) {
        assert.ok(this.wins.get(game.id).seconds.includes(record.seconds), 'a win’s time changed');
      }
      Witness.reached.add(type);
      before = { id: game.id, record };
    });
    return tab;
  }

  check({ core, view }) {
    const open = core.player.games.filter(({ state }) => state === 'playing');
    const wonOrigins = new Set([...this.wins.keys()].map(originOf));
    for (const [origin, { lines }] of this.games) {
      if (wonOrigins.has(origin)) continue;
      const kept = [...open, ...this.givenUp].filter(({ id }) => originOf(id) === origin);
      for (const line of lines) {
        const isKept = kept.some(({ record }) => lineOf(record).startsWith(line));
        assert.ok(isKept, `lost: ${line}`);
      }
    }
    for (const { id, outcome } of view.results) {
      const isKnown = outcome === 'won' || this.givenUp.some((game) => game.id === id);
      assert.ok(isKnown, 'ended unseen');
    }
    const wins = [...this.wins].filter(([id]) => !this.erased.has(id));
    for (const [id] of wins) {
      const isKept = view.results.some((result) => result.id === id && result.outcome === 'won');
      assert.ok(isKept, 'a win is lost');
    }

    const sum = (figure) => VARIANTS.reduce((total, id) => total + figure(id), 0);
    const played = sum((id) => view.statistics[id].played);
    assert.ok(played <= this.games.size, 'a game is counted twice');
    const ended = sum((id) => winRate(view, id).ended);
    assert.ok(ended <= view.results.length, 'a game in progress lowers the win rate');
    if (this.hasErased) return;
    const dealsWon = new Set(wins.map(([, { deal }]) => deal));
    const neverWon = [...this.games.values()].filter(({ deal }) => !dealsWon.has(deal));
    assert.equal(
      sum((id) => view.statistics[id].won),
      dealsWon.size,
    );
    assert.ok(played >= neverWon.length + dealsWon.size, 'a game is not counted');
  }
}
