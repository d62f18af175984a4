import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './commands.js';

function readJson(...path) {
  const file = join(ROOT, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** Installs the lockfile's packages, unless they are there already. */
export function ensurePackages() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  const installed = Object.keys({ ...dependencies, ...devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((path) => readJson(path, 'package.json')?.version === packages[path].version);
  if (installed) return;
  console.log('Installing packages…');
  // The only script that matters is the build, and every caller runs that next.
  npm('install', '--no-save', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}
