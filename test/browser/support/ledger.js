/**
 * Keeps account of what a page's scripts start that could outlive an element. The result lists what
 * is still running: listeners outside the game, timers, frames, observers and a search's messages.
 */
export function keepLedger(page) {
  const running = new Set();
  const open = (entry) => (running.add(entry), entry);
  const close = (matches) => running.forEach((entry) => matches(entry) && running.delete(entry));
  const wrap = (owner, name, replacement) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return replacement.call(this, original.bind(this), ...args);
    };
  };

  const isInGame = (target) =>
    target.localName?.startsWith('scorpion-') ||
    target.getRootNode?.().host ||
    target.isConnected === false;
  const captures = (options) => !!(options?.capture ?? options === true);
  wrap(page.EventTarget.prototype, 'addEventListener', function (add, type, listener, options) {
    const target = this ?? page;
    if (!isInGame(target)) {
      const entry = open({
        name: `${type} listener`,
        target,
        listener,
        capture: captures(options),
      });
      if (options?.signal)
        EventTarget.prototype.addEventListener.call(options.signal, 'abort', () =>
          running.delete(entry),
        );
    }
    add(type, listener, options);
  });
  wrap(
    page.EventTarget.prototype,
    'removeEventListener',
    function (remove, type, listener, options) {
      close(
        (entry) =>
          entry.name === `${type} listener` &&
          entry.target === (this ?? page) &&
          entry.listener === listener &&
          entry.capture === captures(options),
      );
      remove(type, listener, options);
    },
  );

  for (const [name, cancel] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    wrap(page, name, (start, callback, ...rest) => {
      const entry = open({ name });
      const run = (...args) => {
        if (name !== 'setInterval') running.delete(entry);
        callback(...args);
      };
      return (entry.id = start(run, ...rest));
    });
    wrap(page, cancel, (stop, id) => {
      close((entry) => entry.name === name && entry.id === id);
      stop(id);
    });
  }

  for (const name of ['MutationObserver', 'ResizeObserver', 'IntersectionObserver']) {
    wrap(page[name].prototype, 'observe', function (observe, ...args) {
      open({ name, observer: this });
      observe(...args);
    });
    wrap(page[name].prototype, 'disconnect', function (disconnect) {
      close((entry) => entry.observer === this);
      disconnect();
    });
  }

  // A search pauses on a channel of its own, and closes it when it goes on or gives up.
  page.MessageChannel = class extends page.MessageChannel {
    constructor() {
      super();
      const entry = open({ name: 'search' });
      wrap(this.port1, 'close', (closePort) => {
        running.delete(entry);
        closePort();
      });
    }
  };

  return () => [...running].map(({ name }) => name);
}
