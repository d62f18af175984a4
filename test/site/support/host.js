import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { buildSite } from '../../../scripts/site/build-site.js';
import { serve } from '../../../scripts/static-server.js';
import { launch } from '../../../scripts/test/launchers.js';

/**
 * For a `describe`: serves the site from a subfolder of `root`, and starts a browser. While
 * `isDown`, every connection is dropped.
 */
export function hostSite() {
  const root = mkdtempSync(join(tmpdir(), 'scorpion-static-'));
  const host = { root, folder: join(root, 'games'), isDown: false };
  let server;

  before(async () => {
    buildSite(host.folder);
    server = await serve(root, { before: ({ socket }) => host.isDown && socket.destroy() });
    host.url = `${server.url}games/`;
    host.browser = await launch('chromium');
  });

  after(async () => {
    await host.browser?.close();
    server?.close();
    rmSync(root, { recursive: true });
  });

  return host;
}
