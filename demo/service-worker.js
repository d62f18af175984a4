// Keeps a whole copy of the game's page for when the network fails. The network comes first, so a
// page that opens gets the newest version, and one that is open is left alone.
/* global VERSION, FILES -- The site's build writes these above, and puts this file at its root. */

const { scope } = self.registration;
/** Several sites may share an origin, and so its caches. */
const OWN_CACHES = `${scope} `;
const CACHE = OWN_CACHES + VERSION;
const PATIENCE_MILLIS = 3000;

const addresses = FILES.map((path) => new URL(path, scope).href);
/** Pages that came from the copy. So do their files, which then match and keep no one waiting. */
const offlinePages = new Set();

async function keepCopy() {
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: 'no-cache' })));
  await self.skipWaiting();
}

async function dropOlderCopies() {
  const own = (await caches.keys()).filter((name) => name.startsWith(OWN_CACHES));
  await Promise.all(own.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer({ request, clientId, resultingClientId }, address) {
  const copy = await caches.match(address, { cacheName: CACHE });
  if (!copy) return fetch(request);
  if (request.mode !== 'navigate' && offlinePages.has(clientId)) return copy;
  const response = await Promise.race([
    fetch(request).catch(() => undefined),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLIS)),
  ]);
  if (response && response.status < 500) return response;
  if (resultingClientId) offlinePages.add(resultingClientId);
  return copy;
}

self.addEventListener('install', (event) => event.waitUntil(keepCopy()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderCopies()));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, '/');
  if (addresses.includes(address)) event.respondWith(answer(event, address));
});
