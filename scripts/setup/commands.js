import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a command in the project's folder, and says whether it succeeded. */
export const succeeds = (command, args, options) =>
  spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;

export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** npm as a command and its arguments. On Windows `npm` is a batch file, which needs a shell. */
export function npmCommand(args) {
  const cli = process.env.npm_execpath;
  if (cli?.endsWith('npm-cli.js')) return [process.execPath, [cli, ...args]];
  return process.platform === 'win32' ? ['cmd', ['/c', 'npm', ...args]] : ['npm', args];
}

/** Runs npm, and ends this process if it fails. */
export function npm(...args) {
  if (!succeeds(...npmCommand(args))) stop(`"npm ${args.join(' ')}" failed.`);
}
