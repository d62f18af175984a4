const RANKS = 'KQJT98765432A';

/** Cards of one suit, descending. */
export const run = (suit, from = 'K', to = 'A') =>
  [...RANKS.slice(RANKS.indexOf(from), RANKS.indexOf(to) + 1)].map((rank) => rank + suit).join(' ');

/** A King-to-Ace run in the alternate colours of two suits. */
export const alternating = (first, second) =>
  [...RANKS].map((rank, index) => rank + (index % 2 ? second : first)).join(' ');

/** Writes out a position in which `...` stands for all the cards not named, face down. */
export function withRest(text, suits = 'CDHS') {
  const rest = [...suits].flatMap((suit) => run(suit).split(' '));
  for (const name of text.match(/\b[A2-9TJQK][CDHS]\b/g)) rest.splice(rest.indexOf(name), 1);
  return text.replace('...', rest.map((name) => `<${name}>`).join(' ')).replaceAll('; ', '\n');
}

/** Scorpion, won by `t5>t1`. */
export const ONE_FROM_WIN = withRest(
  `t1: ${run('C', 'K', '2')}; t2: ${run('D')}; t3: ${run('H')}; t4: ${run('S')}; t5: AC`,
);

/** Scorpion, won by `LAST_THREE`. */
export const THREE_FROM_WIN = withRest(
  `t1: ${run('C', 'K', '2')}; t2: ${run('D', 'K', '2')}; t3: ${run('H', 'K', '2')}; t4: ${run('S')}; t5: AC; t6: AD; t7: AH`,
);
export const LAST_THREE = ['t5>t1', 't6>t2', 't7>t3'];

/** Scorpion, with no move left after `t3>t2`. */
export const ONE_FROM_STUCK = withRest('t1: ... AS; t2: 5C; t3: 4C');
