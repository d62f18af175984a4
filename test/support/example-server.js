import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/**
 * Starts the example as its manual says, in `folder`, where it keeps its data. `now` is the ISO time
 * at which its clock stands.
 */
export async function startExample(script, folder, { port = 0, now } = {}) {
  const clock = `import { mock } from 'node:test';
    mock.timers.enable({ apis: ['Date'], now: ${Date.parse(now)} });`;
  const flags = now
    ? ['--no-warnings', '--import', `data:text/javascript,${encodeURIComponent(clock)}`]
    : [];
  const server = spawn(process.execPath, [...flags, script], {
    cwd: folder,
    env: { ...process.env, PORT: port, DATA: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
  const [url] = /http:\S+/.exec(line) ?? [];
  if (!url) throw new Error('The example did not start.');
  async function stop() {
    server.kill();
    await ended;
  }
  return { url, port: new URL(url).port, stop };
}
