const FIRST_PAUSE_MILLIS = 450;
const REPEAT_MILLIS = 140;

/** Repeats a button's act while this press holds it down. The click that ends that does no more. */
export function holdToRepeat(press: PointerEvent, act: () => void): void {
  if (press.button) return;
  const button = press.currentTarget as HTMLElement;
  const held = new AbortController();
  let hasRepeated = false;
  let timer = setTimeout(function repeat() {
    if (!button.isConnected || button.ariaDisabled === 'true') return;
    hasRepeated = true;
    timer = setTimeout(repeat, REPEAT_MILLIS);
    act();
  }, FIRST_PAUSE_MILLIS);
  const listen = (types: string[], listener: (event: Event) => void) => {
    for (const type of types) {
      button.addEventListener(type, listener, { capture: true, signal: held.signal });
    }
  };
  listen(['pointerup', 'pointercancel', 'pointerleave'], () => clearTimeout(timer));
  // A finger's long press would open the browser's menu, and brings no click.
  listen(['contextmenu'], (event) => event.preventDefault());
  listen(['pointerdown', 'keydown'], () => held.abort());
  listen(['click'], (event) => {
    if (hasRepeated && (event as MouseEvent).detail) event.stopImmediatePropagation();
    held.abort();
  });
}
