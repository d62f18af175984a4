// A daily puzzle with accounts and a leaderboard. It has no real sign-in: see `playerOf`.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FileStore } from './file-store.js';
import { HttpError, readJson, sendJson } from './http.js';
import { Leaderboard } from './leaderboard.js';
import { PlayerItems } from './player-items.js';

const MAX_NAME_LENGTH = 24;
const MAX_KEY_LENGTH = 100;
const MAX_ITEM_BYTES = 5_000_000;
const MAX_RECORD_BYTES = 50_000;
const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

const dataFolder = resolve(process.env.DATA || 'scorpion-example-data');
const store = new FileStore(dataFolder);
const items = new PlayerItems(store);
const leaderboard = new Leaderboard(store);

/** Takes the browser's word for who is playing. A real site reads its session here. */
function playerOf(query) {
  const name = query.get('player')?.trim();
  if (!name || name.length > MAX_NAME_LENGTH) {
    throw new HttpError(400, `A player's name has 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

function keyOf(query) {
  const key = query.get('key');
  if (!key || key.length > MAX_KEY_LENGTH) {
    throw new HttpError(400, `An item's key has 1 to ${MAX_KEY_LENGTH} characters.`);
  }
  return key;
}

const publicFolder = new URL('public/', import.meta.url);
const publicFile = (name) => fileURLToPath(new URL(name, publicFolder));
const files = new Map([
  ...readdirSync(publicFolder).map((name) => [`/${name}`, publicFile(name)]),
  ['/', publicFile('index.html')],
  [
    '/scorpion-solitaire.js',
    createRequire(import.meta.url).resolve('scorpion-solitaire/dist/scorpion-solitaire.js'),
  ],
]);

/** Each gives the value that is sent back as JSON. */
const routes = {
  'GET /api/item': (query) => items.get(playerOf(query), keyOf(query)),

  async 'PUT /api/item'(query, request) {
    const { text, version } = (await readJson(request, MAX_ITEM_BYTES)) ?? {};
    if (typeof text !== 'string') throw new HttpError(400, 'An item needs a text.');
    return { written: items.set(playerOf(query), keyOf(query), text, version) };
  },

  'DELETE /api/item'(query) {
    items.remove(playerOf(query), keyOf(query));
    return {};
  },

  'GET /api/scores': (query) => leaderboard.standings(query.get('date'), query.get('player')),

  async 'POST /api/scores'(query, request) {
    const record = await readJson(request, MAX_RECORD_BYTES);
    return { counted: leaderboard.add(playerOf(query), record) };
  },
};

async function answer(request, response) {
  // Another site could point a name of its own at this machine, and then read the answers.
  if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(request.headers.host)) {
    throw new HttpError(403, 'This example answers only as localhost.');
  }
  const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
  const route = routes[`${request.method} ${pathname}`];
  if (route) return sendJson(response, 200, await route(searchParams, request));
  const file = files.get(pathname);
  if (!file) throw new HttpError(404, 'Not found.');
  const body = readFileSync(file);
  response.writeHead(200, { 'content-type': `${TYPES[extname(file)]}; charset=utf-8` }).end(body);
}

const server = createServer((request, response) => {
  response.setHeader('content-security-policy', "default-src 'self'");
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('cache-control', 'no-store');
  answer(request, response).catch((error) => {
    if (error instanceof HttpError)
      return sendJson(response, error.status, { error: error.message });
    console.error(error);
    sendJson(response, 500, { error: 'The server failed.' });
  });
});

const port = Number(process.env.PORT || 3000);
server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  console.error(`Port ${port} is in use. Set PORT to another.`);
  process.exitCode = 1;
});
server.listen(port, '127.0.0.1', () => {
  console.log(
    `The example is at http://127.0.0.1:${server.address().port}/ and keeps its data in ${dataFolder}`,
  );
});
