const cleanups = [];

afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** Runs `cleanup` when the current test ends, pass or fail. */
export const afterTest = (cleanup) => cleanups.push(cleanup);

/** Replaces a property, by a descriptor, until the test ends or the result is called. */
export function stub(owner, name, descriptor) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  const restore = () =>
    original ? Object.defineProperty(owner, name, original) : delete owner[name];
  Object.defineProperty(owner, name, { configurable: true, ...descriptor });
  afterTest(restore);
  return restore;
}

/** Gathers warnings and errors in place of the console. */
export function watchConsole(view = window) {
  const logged = { warn: [], error: [] };
  for (const level in logged) {
    stub(view.console, level, { value: (...words) => logged[level].push(words.join(' ')) });
  }
  return logged;
}

/** Stops a window's monotonic clock. The result moves it on by some seconds. */
export function stopTime(view = window) {
  let now = Math.ceil(view.performance.now());
  stub(view.performance, 'now', { value: () => now });
  return (seconds) => (now += seconds * 1000);
}

/** Holds back the timeouts that are set from now on. The result runs those due in some milliseconds. */
export function stopTimers(view = window) {
  const { clearTimeout } = view;
  const timers = new Set();
  let now = 0;
  stub(view, 'setTimeout', {
    value(callback, delay = 0, ...args) {
      const timer = { due: now + delay, run: () => callback(...args) };
      timers.add(timer);
      return timer;
    },
  });
  stub(view, 'clearTimeout', { value: (timer) => timers.delete(timer) || clearTimeout(timer) });
  const soonest = () => [...timers].sort((one, other) => one.due - other.due)[0];
  return (millis) => {
    const end = now + millis;
    for (let timer = soonest(); timer?.due <= end; timer = soonest()) {
      timers.delete(timer);
      now = timer.due;
      timer.run();
    }
    now = end;
  };
}

/** Stops the calendar at a date. */
export function setDate(date) {
  stub(window, 'Date', {
    value: class extends Date {
      static now = () => +date;
      constructor(...parts) {
        super(...(parts.length ? parts : [+date]));
      }
    },
  });
}

/** Hides or shows a page as a change of tab does. */
export function setVisible(page, visible) {
  stub(page, 'visibilityState', { value: visible ? 'visible' : 'hidden' });
  stub(page, 'hidden', { value: !visible });
  page.dispatchEvent(new Event('visibilitychange'));
}
