import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/setup/commands.js';

/** The release that today's build is compared with. */
export const BASELINE = '2dcb9ac';

/** Builds that release from the git history with its own tools, once, and gives its script's path. */
export function buildBaseline() {
  const folder = join(tmpdir(), `scorpion-solitaire-${BASELINE}`);
  const script = join(folder, 'dist/scorpion-solitaire.js');
  if (existsSync(script)) return script;

  console.error(`Building ${BASELINE} in ${folder}.`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const run = (command, ...words) =>
    execFileSync(command, words, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  run('git', '-C', ROOT, 'archive', `--output=${join(folder, 'source.tar')}`, BASELINE);
  run('tar', '-xf', 'source.tar');
  run('npm', 'ci', '--ignore-scripts');
  run('npm', 'run', 'build');
  return script;
}
