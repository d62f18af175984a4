import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from '../setup/commands.js';

const FULL_SET_FOLDERS = ['test/package/', 'test/site/', 'test/example/'];
/** Input, layout and host pages are where browsers differ. Only Chromium runs their wide matrices. */
const EVERY_BROWSER_FOLDERS = ['test/browser/board/', 'test/browser/hosts/'];

const isIn = (folders, path) => folders.some((folder) => path.startsWith(folder));

/** Every test file, as a path from the project's folder with forward slashes. */
export const testFiles = () =>
  readdirSync(join(ROOT, 'test'), { recursive: true })
    .filter((path) => path.endsWith('.test.js'))
    .map((path) => `test/${path.replaceAll(sep, '/')}`)
    .sort();

export const isInFullSet = (path) => path.endsWith('.full.test.js') || isIn(FULL_SET_FOLDERS, path);

/** Whether a file is for `node`, `chromium`, `firefox` or `webkit`. */
export function runsIn(place, path) {
  if (!path.startsWith('test/browser/')) return place === 'node';
  if (place === 'node' || place === 'chromium') return place === 'chromium';
  return isIn(EVERY_BROWSER_FOLDERS, path) && !isInFullSet(path);
}
