import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
};

async function answer(root, home, request, response) {
  const { pathname, search } = new URL(request.url, 'http://localhost');
  const redirect = (path) => response.writeHead(302, { location: path + search }).end();
  if (pathname === '/' && home !== '/') return redirect(home);
  const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html');
  // This keeps out both `..` and hidden folders such as `.git`.
  if (/[/\\]\./.test(path)) return response.writeHead(404).end('Not found');
  try {
    const body = await readFile(join(root, path));
    const type = TYPES[extname(path)] ?? 'text/plain; charset=utf-8';
    return response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
  } catch (error) {
    if (error.code === 'EISDIR') return redirect(`${pathname}/`);
    return response.writeHead(404).end('Not found');
  }
}

/**
 * Serves a folder's files as they are, to this machine only. Without a port, it takes a free one.
 * `before(request, response)` may set headers, or answer in its place.
 */
export async function serve(root, { port = 0, home = '/', before } = {}) {
  const server = createServer((request, response) => {
    before?.(request, response);
    if (response.writableEnded) return;
    answer(root, home, request, response).catch(() => response.writeHead(400).end('Bad request'));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${server.address().port}${home}`,
    close: () => server.close().closeAllConnections(),
  };
}
