import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../setup/commands.js';

export const ONE_FILE = 'dist/scorpion-solitaire.js';
export const LAZY_SCRIPT = 'dist/lazy/scorpion-solitaire.js';

/** What a page pays for a built file, in bytes. */
export const gzippedSize = (path) => gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length;

/** A Rollup plugin. */
export const printSizes = {
  name: 'print-sizes',
  writeBundle() {
    for (const path of [ONE_FILE, LAZY_SCRIPT]) {
      console.log(`${path}: ${gzippedSize(path)} bytes gzipped`);
    }
  },
};
