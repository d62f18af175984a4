import { emulateMedia, executeServerCommand, setViewport } from '@web/test-runner-commands';
import { gripOf } from './mouse.js';
import { afterTest } from './stubs.js';

export const devtools = (method, params) => executeServerCommand('devtools', { method, params });

const pointOf = (where) => {
  const [x, y] = Array.isArray(where) ? where : gripOf(where);
  return { x, y };
};

const touch = (type, ...places) =>
  devtools('Input.dispatchTouchEvent', {
    type,
    touchPoints: places.map((where, id) => ({ ...pointOf(where), id })),
  });

/** Each place is an element or `[x, y]`. Several places are several fingers. */
export const finger = {
  down: (...places) => touch('touchStart', ...places),
  move: (...places) => touch('touchMove', ...places),
  up: () => touch('touchEnd'),
  cancel: () => touch('touchCancel'),
};

let penPoint;
const stylus = (type, buttons, where) =>
  devtools('Input.dispatchMouseEvent', {
    ...(penPoint = where ? pointOf(where) : penPoint),
    type,
    buttons,
    button: 'left',
    clickCount: 1,
    pointerType: 'pen',
  });

export const pen = {
  down: (where) => stylus('mousePressed', 1, where),
  move: (where) => stylus('mouseMoved', 1, where),
  up: () => stylus('mouseReleased', 0),
};

/** Presses a finger or pen at one place and moves it to another, leaving it down. */
export async function slide(device, from, to, steps = 4) {
  const [start, end] = [pointOf(from), pointOf(to)];
  await device.down(from);
  for (let step = 1; step <= steps; step++) {
    const share = step / steps;
    await device.move(['x', 'y'].map((axis) => start[axis] + share * (end[axis] - start[axis])));
  }
}

export async function tapWith(device, where) {
  await device.down(where);
  await device.up();
}

// Each of these lasts until the end of the test.

export async function useViewport(width, height) {
  const before = { width: innerWidth, height: innerHeight };
  afterTest(() => setViewport(before));
  await setViewport({ width, height });
}

export async function useTouchScreen() {
  afterTest(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
  await devtools('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
}

export async function useReducedMotion() {
  afterTest(() => emulateMedia({ reducedMotion: 'no-preference' }));
  await emulateMedia({ reducedMotion: 'reduce' });
}

export async function useForcedColors() {
  afterTest(() => devtools('Emulation.setEmulatedMedia', { features: [] }));
  await devtools('Emulation.setEmulatedMedia', {
    features: [{ name: 'forced-colors', value: 'active' }],
  });
}
