import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { npmCommand, ROOT } from '../setup/commands.js';
import { FAILURE_MARK, fileLine } from './report.js';

/** Runs jobs in their order, `lanes` at a time, and gives their results. */
export async function runJobs(jobs, lanes) {
  const waiting = [...jobs];
  const results = [];
  const work = async () => {
    while (waiting.length) results.push(await waiting.shift()());
  };
  await Promise.all(Array.from({ length: lanes }, work));
  return results;
}

/** Runs files in a browser, whose reporter prints their times and failures. */
export async function runInBrowser(browser, paths) {
  const [command, args] = npmCommand(['run', '--silent', 'test:browser', '--', ...paths]);
  const env = { ...process.env, BROWSERS: browser };
  const child = spawn(command, args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const failures = [];
  createInterface(child.stdout).on('line', (line) => {
    // The runner's cursor movements would erase the other jobs' lines.
    const plain = stripVTControlCharacters(line);
    if (plain.startsWith(FAILURE_MARK)) failures.push(plain);
    else if (plain) console.log(plain);
  });
  const [status, signal] = await once(child, 'close');
  if (status !== 0 && !failures.length) {
    failures.push(`${FAILURE_MARK}${browser} · the runner ended with ${signal ?? status}`);
  }
  return { failures };
}

/** Runs a file in Node, and prints its time. Its whole report is printed only if it fails. */
export async function runInNode(path) {
  const start = performance.now();
  const child = spawn(process.execPath, ['--test-reporter=spec', path], {
    cwd: ROOT,
    env: { ...process.env, FORCE_COLOR: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [report, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  const count = (word) => Number(new RegExp(`^ℹ ${word} (\\d+)$`, 'm').exec(report)?.[1] ?? 0);
  const ok = status === 0 && count('tests') > 0;
  if (!ok) console.log(report);
  const seconds = (performance.now() - start) / 1000;
  console.log(fileLine({ seconds, place: 'node', path, failed: !ok }));
  // A file that cannot be loaded, or has no tests, fails without a test to its name.
  const failed = ok ? 0 : count('fail') || 1;
  return {
    failures: ok ? [] : [`${FAILURE_MARK}node ${path}`],
    counts: { passed: count('pass'), failed, skipped: count('skipped') },
  };
}
