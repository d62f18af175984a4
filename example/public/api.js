// A browser lets 64 kB of requests outlive their page, all together.
const MAX_KEEPALIVE_BYTES = 30_000;
const TIMEOUT_MILLIS = 10_000;

/** The server's own answer that it will not do this. Any other failure is worth another try. */
export class Refusal extends Error {}

/** Sends and receives JSON. Every failure throws, and a `Refusal` has words fit for a player. */
export async function api(method, path, query, value) {
  const body = value && JSON.stringify(value);
  const response = await fetch(`api/${path}?${new URLSearchParams(query)}`, {
    method,
    body,
    headers: { 'content-type': 'application/json' },
    keepalive: !!body && new Blob([body]).size <= MAX_KEEPALIVE_BYTES,
    signal: AbortSignal.timeout(TIMEOUT_MILLIS),
  });
  // Every answer is read: until it is, its request counts against those 64 kB.
  const answer = await response.json();
  if (response.status === 400 && answer.error) throw new Refusal(answer.error);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return answer;
}
