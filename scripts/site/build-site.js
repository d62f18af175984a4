import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../setup/commands.js';
import { renderManual } from './manual.js';

const WORKER = 'demo/service-worker.js';

const read = (path) => readFileSync(join(ROOT, path));

/** A file, or every file under a folder, as `[path, content]`. */
function filesAt(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [[path, read(path)]];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesAt(`${path}/${name}`));
}

/** The demo's page as it reads from one folder up. */
const homePage = () =>
  String(read('demo/index.html')).replace(/(?<=\b(?:href|src)=")[^"#?][^"]*/g, (address) =>
    posix.join('demo', address),
  );

/** All that the game's page needs, in any language. */
export const playFiles = () => [
  ['index.html', homePage()],
  ...filesAt('demo').filter(([path]) => path !== WORKER && !/^demo\/(builder|manual)/.test(path)),
  ...filesAt('dist/scorpion-solitaire.js'),
  ...filesAt('dist/locales'),
];

/** Its text changes whenever one of the files does, which makes a browser fetch them again. */
export function serviceWorker(files) {
  const hash = createHash('sha256');
  for (const [, content] of files) hash.update(content);
  // Some hosts redirect `index.html` to its folder, and a redirected copy cannot open as a page.
  const addresses = files.map(([path]) => `./${path.replace(/index\.html$/, '')}`);
  return [
    `const VERSION = '${hash.digest('hex').slice(0, 16)}';`,
    `const FILES = ${JSON.stringify(addresses)};`,
    read(WORKER),
  ].join('\n');
}

/** The builder's download: `dist/lazy/`, under the name that its snippets use. */
function gameZip() {
  const files = [...filesAt('dist/lazy'), ...filesAt('LICENSE')];
  const inZip = files.map(([path, content]) => [path.replace('dist/lazy/', ''), content]);
  return zipSync({ 'scorpion-solitaire': Object.fromEntries(inZip) });
}

/** Writes the demo and the manual as files that any static host can serve, from any folder. */
export function buildSite(folder) {
  const play = playFiles();
  const files = [
    ...play,
    ['service-worker.js', serviceWorker(play)],
    ...['demo/builder', 'demo/manual.css', 'dist/lazy', 'dist/lib/rules'].flatMap(filesAt),
    ['dist/scorpion-solitaire.zip', gameZip()],
    ...renderManual(),
  ];
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
