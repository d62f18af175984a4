import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { stop } from '../setup/commands.js';

const LAZY_SCRIPT_AIM = 2_000;
const FIRST_CARDS_AIM = 80_000;
const ONE_FILE_LIMIT = 120_000;

const gzipped = (path) => gzipSync(readFileSync(path), { level: 9 }).length;

function report(what, size, most) {
  const verdict = size > most ? `, ${size - most} OVER its ${most}` : `, of at most ${most}`;
  console.log(`${what}: ${size} bytes gzipped${most ? verdict : ''}`);
}

/** Prints what a page pays, beside each aim, and fails if the one file is over its limit. */
export function checkSizes({ game, rest }) {
  const script = gzipped('dist/lazy/scorpion-solitaire.js');
  const oneFile = gzipped('dist/scorpion-solitaire.js');
  report('The lazy script', script, LAZY_SCRIPT_AIM);
  report(
    '… with what the first cards need',
    script + gzipped(`dist/lazy/${game}`),
    FIRST_CARDS_AIM,
  );
  if (rest) report('… and what it fetches later', gzipped(`dist/lazy/${rest}`));
  report('The one file', oneFile, ONE_FILE_LIMIT);
  if (oneFile > ONE_FILE_LIMIT) stop('dist/scorpion-solitaire.js is over its limit.');
}
