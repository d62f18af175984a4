import { minus, type Point } from '../geometry.js';

/** How far the second and third probes lie from the first, across and down. */
export const PROBE_SPAN = 100;

/** Where on screen a pointer is. */
export const screenPoint = ({ clientX, clientY }: MouseEvent | Touch): Point => ({
  x: clientX,
  y: clientY,
});

/** WebKit divides the boxes that it reports by the CSS `zoom`, but not a pointer's place. */
function legacyZoom(element: Element | undefined): number {
  if (!element || 'currentCSSZoom' in (element as object)) return 1;
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot).host;
  return (Number(getComputedStyle(element).zoom) || 1) * legacyZoom(parent);
}

/**
 * Where on the table a pointer is. Three points of the table give its axes on screen, under any
 * scale, zoom or rotation of its ancestors. They are read each time, so they never go stale.
 */
export function tablePoint(probes: readonly Element[], event: MouseEvent): Point {
  const zoom = legacyZoom(probes[0]);
  const [origin, ...ends] = probes.map((probe) => probe.getBoundingClientRect());
  const [across, down] = ends.map((end) => minus(end, origin));
  const { x, y } = minus({ x: event.clientX / zoom, y: event.clientY / zoom }, origin);
  const scale = PROBE_SPAN / (across.x * down.y - across.y * down.x);
  return { x: scale * (x * down.y - y * down.x), y: scale * (y * across.x - x * across.y) };
}
