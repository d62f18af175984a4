const FIRST_RETRY_MILLIS = 1000;

/**
 * Gives a function that starts a fetch, once. After a failure it waits twice as long as the last
 * time, or until the network is back.
 */
export function keepTrying(fetch: (failures: number) => Promise<unknown>): () => Promise<unknown> {
  const tryAfter = (failures: number): Promise<unknown> =>
    fetch(failures).catch(async (error: unknown) => {
      console.warn('<scorpion-solitaire>:', error);
      await new Promise((resume) => {
        setTimeout(resume, FIRST_RETRY_MILLIS * 2 ** failures);
        addEventListener('online', resume, { once: true });
      });
      return tryAfter(failures + 1);
    });
  let fetching: Promise<unknown> | undefined;
  return () => (fetching ??= tryAfter(0));
}
