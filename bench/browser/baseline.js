import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/setup/commands.js';

/** Builds a commit from the git history with its own tools, once, and gives the path of its `dist/`. */
export function buildCommit(commit) {
  const hash = String(
    execFileSync('git', ['rev-parse', '--verify', `${commit}^{commit}`], { cwd: ROOT }),
  ).trim();
  const folder = join(tmpdir(), `scorpion-solitaire-${hash}`);
  const dist = join(folder, 'dist');
  if (existsSync(join(dist, 'scorpion-solitaire.js'))) return dist;

  console.error(`Building ${commit} in ${folder}.`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const run = (command, ...words) =>
    execFileSync(command, words, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  run('git', '-C', ROOT, 'archive', `--output=${join(folder, 'source.tar')}`, hash);
  run('tar', '-xf', 'source.tar');
  run('npm', 'ci', '--ignore-scripts');
  run('npm', 'run', 'build');
  return dist;
}
