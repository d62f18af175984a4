import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../setup/commands.js';

const gzipped = (path) => gzipSync(readFileSync(join(ROOT, 'dist', path)), { level: 9 }).length;

/** What a page pays for the last build, in gzipped bytes, and the most that it should. */
export function measureSizes() {
  const names = readdirSync(join(ROOT, 'dist/lazy'));
  const chunk = (start) => gzipped(`lazy/${names.find((name) => name.startsWith(start))}`);
  const script = gzipped('lazy/scorpion-solitaire.js');
  return [
    { what: 'The lazy script', size: script, most: 2_000 },
    { what: '… with all that the first cards need', size: script + chunk('game-'), most: 80_000 },
    { what: '… and what it fetches later', size: chunk('rest-') },
    { what: 'The one file', size: gzipped('scorpion-solitaire.js'), most: 120_000 },
  ];
}

/** A miss does not stop the build, which every install from git runs. It fails the benchmark. */
export function printSizes() {
  for (const { what, size, most } of measureSizes()) {
    const verdict = size > most ? `, ${size - most} OVER its ${most}` : `, of at most ${most}`;
    console.log(`${what}: ${size} bytes gzipped${most ? verdict : ''}`);
  }
}
