import { loadAdviser } from '../game/hint-service.js';
import { PANELS } from '../panels/rows.js';
import { offers } from './availability.js';
import { loadPanel } from './layer-stack.js';
import type { Services } from './services.js';

/** Safari has no `requestIdleCallback`, and waits this long instead. */
const IDLE_MILLIS = 1000;

/** Fetches the panels and the help that the page offers, once it has nothing better to do. */
export function prefetchWhenIdle(services: Services): void {
  const prefetch = () => {
    const panels = PANELS.filter((row) => row.kind === 'ending' || offers(services, row.name));
    // What fails now is asked for again when the player wants it.
    void Promise.allSettled([...panels.map(loadPanel), offers(services, 'hint') && loadAdviser()]);
  };
  if ('requestIdleCallback' in globalThis) requestIdleCallback(prefetch);
  else setTimeout(prefetch, IDLE_MILLIS);
}
