// Deals games of each grade as the page does, has other players play them, and prints the tables
// of docs/measurements.md.
//
//   node bench/grades.js                 everything
//   node bench/grades.js wasp yukon      some variants, or the parts random and house-rules
//   node bench/grades.js --sample=0.1    a tenth of the deals
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { deal, isWon, play, variants } from 'scorpion-solitaire/rules';
import { DIFFICULTIES } from '../dist/lib/rules/difficulty.js';
import { progress } from '../dist/lib/rules/progress.js';
import { hasWaste } from '../dist/lib/rules/variants.js';
import { chooseDeal } from '../dist/lib/solver/deals.js';
import { playSimply } from '../test/solver/klondike-simple-player.js';
import { houseRules, seeded } from '../test/solver/positions.js';
import { playAhead, playAtRandom, playTidily } from './checking-players.js';
import { count, cpuMillis, duration, percentile, printTable, sum } from './solver-measure.js';

const { values, positionals } = parseArgs({
  options: { sample: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const sampled = (deals) => Math.ceil(deals * values.sample);

const PLAYS = 3;

const mean = (numbers) => sum(numbers) / numbers.length;

/** Plays some new games of each grade. A row is the same whatever else is run. */
async function playGrades(rules, player, deals) {
  const draw = seeded(2027);
  const random = () => draw(2 ** 32) / 2 ** 32;
  const grades = [];
  for (const difficulty of DIFFICULTIES) {
    const games = [];
    while (games.length < deals) {
      const started = cpuMillis();
      const chosen = await chooseDeal(rules, { difficulty, random });
      const millis = cpuMillis() - started;
      if (chosen.difficulty !== difficulty) throw new Error(`No ${difficulty} ${rules.name}.`);
      const ends = Array.from({ length: PLAYS }, () => player(deal(rules, chosen.deal), random));
      const won = (100 * ends.filter(isWon).length) / PLAYS;
      games.push({ millis, won, progress: mean(ends.map(progress)) });
    }
    grades.push(games);
  }
  return grades;
}

/** A mean over deals, and the half width of its 95% interval. */
function estimate(numbers) {
  const centre = mean(numbers);
  const variance = sum(numbers.map((number) => (number - centre) ** 2)) / (numbers.length - 1);
  return `${centre.toFixed(0)} ± ${(1.96 * Math.sqrt(variance / numbers.length)).toFixed(0)}`;
}

const columns = (grades, title, cell) =>
  Object.fromEntries(
    grades.map((games, index) => [`${title}, ${DIFFICULTIES[index]}`, cell(games)]),
  );

const wins = (grades) => columns(grades, 'Won', (games) => estimate(games.map(({ won }) => won)));

const headway = (grades) =>
  columns(grades, 'Progress', (games) => estimate(games.map((game) => game.progress)));

function times(games) {
  const millis = games.map((game) => game.millis);
  return `${duration(percentile(millis, 0.5))} (${duration(percentile(millis, 0.95))})`;
}

/** The tidy player fills FreeCell's cells at once, and deals past the cards that Klondike needs. */
function playerFor(rules) {
  if (hasWaste(rules)) return (start) => playSimply(start).reduce(play, start);
  return rules.runsNeedRoom ? playAhead : playTidily;
}

async function checkVariants(ids) {
  const results = [];
  const speeds = [];
  for (const id of ids) {
    const rules = variants[id];
    console.error(`${rules.name}…`);
    const deals = sampled(rules.decks > 1 ? 60 : 100);
    const grades = await playGrades(rules, playerFor(rules), deals);
    results.push({ Game: rules.name, Deals: deals, ...wins(grades), ...headway(grades) });
    speeds.push({ Game: rules.name, ...columns(grades, 'Time', times) });
  }
  printTable('A simple player', results);
  printTable('Time to deal: median (95th percentile)', speeds);
}

async function checkRandomPlayer() {
  const rows = [];
  for (const rules of houseRules('scorpion')) {
    const deals = sampled(200);
    const grades = await playGrades(rules, playAtRandom, deals);
    const { stockDeal, completedRuns } = rules;
    rows.push({ stockDeal, completedRuns, Deals: count(deals), ...wins(grades) });
  }
  printTable('The random player, in Scorpion', rows);
}

async function checkHouseRules() {
  const rows = [];
  for (const [id, own] of Object.entries(variants)) {
    for (const rules of houseRules(id)) {
      const changed = ['stockDeal', 'completedRuns'].filter((name) => rules[name] !== own[name]);
      if (!changed.length) continue;
      const grades = await playGrades(rules, playTidily, sampled(rules.decks > 1 ? 20 : 30));
      rows.push({
        Game: rules.name,
        'House rules': changed.map((name) => rules[name]).join(', '),
        ...headway(grades),
        ...columns(grades, 'Time', times),
      });
    }
  }
  printTable('The tidy player, under house rules', rows);
}

const PARTS = { random: checkRandomPlayer, 'house-rules': checkHouseRules };
const names = [...Object.keys(variants), ...Object.keys(PARTS)];
const wanted = positionals.length ? positionals : names;
if (!wanted.every((name) => names.includes(name)) || !(values.sample > 0)) {
  console.error(`Usage: node bench/grades.js [--sample=0.1] [${names.join('|')}]…`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
await checkVariants(wanted.filter((name) => name in variants));
for (const name of wanted) await PARTS[name]?.();
