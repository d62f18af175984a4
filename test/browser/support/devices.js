import { emulateMedia, executeServerCommand, setViewport } from '@web/test-runner-commands';
import { afterFrames } from './game.js';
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

/**
 * Clicks or taps one place several times. The events carry their times, so that a slow machine
 * cannot part the presses.
 */
export async function pressRepeatedly(device, where, { times = 2, millisApart = 120 } = {}) {
  const point = pointOf(where);
  const start = Date.now();
  for (let count = 1; count <= times; count++) {
    for (const isDown of [true, false]) {
      const timestamp = (start + (count - 1) * millisApart + (isDown ? 0 : 50)) / 1000;
      await (device === 'finger'
        ? devtools('Input.dispatchTouchEvent', {
            type: isDown ? 'touchStart' : 'touchEnd',
            touchPoints: isDown ? [point] : [],
            timestamp,
          })
        : devtools('Input.dispatchMouseEvent', {
            ...point,
            type: isDown ? 'mousePressed' : 'mouseReleased',
            button: 'left',
            clickCount: count,
            timestamp,
          }));
    }
  }
}

/** A page hears of its new size only with the next frame, which may come long after the answer. */
async function resizeWindow(width, height) {
  await setViewport({ width, height });
  await afterFrames();
}

// Each of these lasts until the end of the test.

export async function useViewport(width, height) {
  const before = [innerWidth, innerHeight];
  afterTest(() => resizeWindow(...before));
  await resizeWindow(width, height);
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

export async function useAutoDarkMode() {
  afterTest(() => devtools('Emulation.setAutoDarkModeOverride', {}));
  afterTest(() => emulateMedia({ colorScheme: 'light' }));
  await emulateMedia({ colorScheme: 'dark' });
  await devtools('Emulation.setAutoDarkModeOverride', { enabled: true });
}

/** A window that the page fills to its edges. */
export async function usePage(width, height) {
  await useViewport(width, height);
  afterTest(() => document.body.removeAttribute('style'));
  afterTest(() => scrollTo(0, 0));
  document.body.style.margin = '0';
}

export async function usePhone(width = 390, height = 844) {
  await usePage(width, height);
  await useTouchScreen();
}
