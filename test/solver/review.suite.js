import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { deal, formatMove, legalMoves, parseMove, play, variants } from 'scorpion-solitaire/rules';
import { advise, reviewGame, solve } from 'scorpion-solitaire/solver';
import { Proofs } from '../../dist/lib/solver/proofs.js';
import { review, reviewAsync } from '../../dist/lib/solver/review.js';
import { run as runTask } from '../../dist/lib/solver/tasks.js';
import { hiddenCards, shuffleHidden } from './fair-play.js';
import { seeded } from './positions.js';

const recordOf = (number, moves, variant = 'scorpion') => ({
  version: 1,
  variant,
  deal: number,
  moves: moves.map(formatMove).join(' '),
});
const isWinnable = (position) => solve(position).verdict === 'winnable';
const NO_LOSS = { lostAt: null, lostBy: null, cause: null, better: null, exact: true };

/** The first winnable Scorpion deals that random moves lose. */
function lostGames(count) {
  const random = seeded(6);
  const games = [];
  for (let number = 1; games.length < count; number++) {
    const positions = [deal(variants.scorpion, number)];
    if (!isWinnable(positions[0])) continue;
    const moves = [];
    for (let legal; moves.length < 60 && (legal = legalMoves(positions.at(-1))).length;) {
      moves.push(legal[random(legal.length)]);
      positions.push(play(positions.at(-1), moves.at(-1)));
    }
    if (!isWinnable(positions.at(-1))) games.push({ number, positions, moves });
  }
  return games;
}

describe('reviewGame', () => {
  const line = solve(deal(variants.scorpion, 5)).moves;

  it('finds no fault in a won game, or in one that can still be won', () => {
    assert.deepEqual(reviewGame(recordOf(5, line)), { verdict: 'won', ...NO_LOSS });
    for (const moves of [[], line.slice(0, 10)]) {
      assert.deepEqual(reviewGame(recordOf(5, moves)), { verdict: 'winnable', ...NO_LOSS });
    }
  });

  it('takes JSON text, and leaves out the moves that were undone', () => {
    const record = { ...recordOf(5, line.slice(0, -1)), redo: formatMove(line.at(-1)) };
    assert.equal(reviewGame(JSON.stringify(record)).verdict, 'winnable');
  });

  it('blames a deal that could never be won', () => {
    assert.deepEqual(reviewGame(recordOf(1, [parseMove('deal')])), {
      ...NO_LOSS,
      verdict: 'unwinnable',
      cause: 'deal',
    });
  });

  it('finds the losing move and a better one, and tells mistakes from luck', () => {
    const random = seeded(7);
    const causes = new Set();
    for (const { number, positions, moves } of lostGames(5)) {
      const { verdict, lostAt, lostBy, cause, better, exact } = reviewGame(recordOf(number, moves));
      assert.deepEqual([verdict, exact, lostBy], ['unwinnable', true, lostAt]);
      assert.equal(lostAt, positions.findLastIndex(isWinnable) + 1);
      const before = positions[lostAt - 1];
      assert.ok(isWinnable(play(before, better)));
      causes.add(cause);
      if (cause !== 'mistake') continue;

      // A mistake is also much the worse move in other shuffles than the review's own.
      const layouts = Array.from({ length: 60 }, () => shuffleHidden(before, random));
      const wins = (move) => layouts.filter((layout) => isWinnable(play(layout, move))).length;
      assert.ok(wins(moves[lostAt - 1]) < 0.75 * wins(better), `deal ${number}`);
    }
    assert.deepEqual([...causes].sort(), ['luck', 'mistake']);
  });

  it('calls it luck where only the face-down cards told two moves apart', () => {
    const run = (suit, ranks = 'KQJT98765432A') => [...ranks].map((rank) => rank + suit).join(' ');
    // Either King can take the space. The Q♠ would free all the rest, and the A♠ frees nothing.
    const { lostAt, cause, better } = reviewGame({
      version: 1,
      variant: 'scorpion',
      startPosition: `t1: <QS> ${run('C')}; t2: <AS> ${run('D')}; t3: KS; t4: ${run('H')}
        t5: ${run('S', '4JT98765')}; t6: 2S 3S`,
      moves: 't2:13>t7',
    });
    assert.deepEqual([lostAt, cause, formatMove(better)], [1, 'luck', 't1:13>t7']);
  });

  it('calls it a mistake where every card was in view', () => {
    let reviewed = 0;
    for (let number = 1; reviewed < 2; number++) {
      const start = deal(variants.scorpion, number);
      const { moves = [] } = solve(start);
      moves.reduce((position, move, played) => {
        const blunders = hiddenCards(position).length ? [] : legalMoves(position);
        for (const blunder of blunders.filter((other) => !isWinnable(play(position, other)))) {
          const { lostAt, cause } = reviewGame(
            recordOf(number, [...moves.slice(0, played), blunder]),
          );
          assert.deepEqual([lostAt, cause], [played + 1, 'mistake']);
          reviewed++;
        }
        return play(position, move);
      }, start);
    }
  });

  it('never calls the fair player’s own move a mistake', () => {
    const moves = 't2>t6 t7:3>t2 t4:4>t7 t7>t6 t2:4>t7 t2>t3 t7:9>t6 deal'
      .split(' ')
      .map(parseMove);
    const before = moves.slice(0, -1).reduce(play, deal(variants.scorpion, 33));
    assert.equal(formatMove(advise(before).move), 'deal');
    const { lostAt, cause } = reviewGame(recordOf(33, moves));
    assert.deepEqual([lostAt, cause], [8, 'luck']);
  });

  it('throws for a bad record, naming the cause', () => {
    assert.throws(
      () => reviewGame({ ...recordOf(5, []), moves: 't1>t2' }),
      /Move 1: t1>t2 is illegal/,
    );
    assert.throws(() => reviewGame(null), /A record is an object/);
  });
});

describe('the review for the table', () => {
  it('has a verdict for each position, and the blockers of the first lost one', async () => {
    let blocked = 0;
    for (const { positions, moves } of lostGames(2)) {
      const { verdicts, lostAt, blockers } = await reviewAsync(positions[0], moves);
      assert.deepEqual(
        verdicts,
        positions.map((position) => solve(position).verdict),
      );
      assert.deepEqual(blockers, solve(positions[lostAt]).blockers ?? []);
      blocked += blockers.length;
    }
    assert.ok(blocked > 0);
  });

  it('gives an undecided span its two ends, and no cause', () => {
    const met = new Set();
    for (const { positions, moves } of lostGames(5)) {
      const truth = positions.findLastIndex(isWinnable) + 1;
      for (const knowsStart of [false, true]) {
        // With no budget, only a deadlock or a known line decides a position.
        const proofs = new Proofs(() => 0);
        if (knowsStart) runTask(proofs.remember(positions[0], solve(positions[0]).moves));
        const result = runTask(review(positions[0], moves, proofs));
        if (result.exact || result.verdict !== 'unwinnable') continue;
        const { cause, lostAt, lostBy, better, verdicts } = result;
        met.add(knowsStart);
        assert.equal(cause, null);
        assert.ok(truth <= lostBy);
        assert.equal(lostBy, verdicts.indexOf('unwinnable'));
        if (knowsStart) {
          assert.ok(lostAt >= 1 && lostAt <= truth && lostAt < lostBy);
          assert.ok(isWinnable(play(positions[lostAt - 1], better)));
        } else {
          assert.deepEqual([lostAt, better], [null, null]);
        }
      }
    }
    assert.equal(met.size, 2);
  });

  it('reports what it knows as it goes, and takes none of it back', async () => {
    for (const { positions, moves } of lostGames(3)) {
      const reports = [];
      const result = await reviewAsync(positions[0], moves, undefined, (known) =>
        reports.push(known),
      );
      const undecided = reports.map(
        ({ verdicts }) => verdicts.filter((v) => v === 'unknown').length,
      );
      assert.ok(undecided[0] > 0 && undecided.at(-1) === 0);
      assert.deepEqual(
        undecided,
        undecided.toSorted((a, b) => b - a),
      );
      assert.deepEqual(reports.at(-1), { ...result, cause: null });
      for (const { verdicts, lostAt, lostBy, exact } of reports) {
        verdicts.forEach((verdict, index) => {
          assert.ok([result.verdicts[index], 'unknown'].includes(verdict));
        });
        assert.equal(exact, !verdicts.includes('unknown'));
        assert.ok((lostAt ?? 0) <= result.lostAt && result.lostAt <= (lostBy ?? Infinity));
      }
    }
  });

  it('finds the move that lost a game of FreeCell, and calls it a mistake', async () => {
    const start = deal(variants.freecell, 617);
    const moves = 't1>c1 t2>c2 t3>c3 t4>c4'.split(' ').map(parseMove);
    const { lostAt, better, cause } = await reviewAsync(start, moves);
    const before = moves.slice(0, lostAt - 1).reduce(play, start);
    assert.equal(solve(play(before, moves[lostAt - 1])).verdict, 'unwinnable');
    assert.ok(isWinnable(play(before, better)));
    assert.equal(cause, 'mistake');
  });

  it('stops at an abort', async () => {
    const signal = AbortSignal.abort(new Error('enough'));
    await assert.rejects(reviewAsync(deal(variants.scorpion, 5), [], signal), /enough/);
  });
});
