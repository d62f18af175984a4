import { serve } from '../../../scripts/static-server.js';
import { launch } from '../../../scripts/test/launchers.js';

/** Scorpion deal 5, won. */
export const WIN = {
  version: 1,
  variant: 'scorpion',
  deal: 5,
  moves:
    't1:4>t3 t3:7>t5 t6:7>t5 t4:3>t3 t2:2>t6 t5:8>t2 t3:4>t5 t5:5>t4 t7:4>t5 t5:8>t7 t7:2>t5 t7:9>t3 t3:8>t1 t5:8>t7 t2:3>t5 t4:6>t2 t4>t6 t2:9>t6 t1:3>t2 t2>t4 t1:2>t2 t6:7>t1 t1:2>t2 t5:2>t6 t2:9>t5 t6:6>t1 t7:6>t2 t2:7>t7 t3:2>t2 deal t2>t4 t3:2>t2 t5>t4 t1:4>t5 t7>t2 t4:4>t7 t5:2>t4 t4:3>t6 t6>t3 t2:2>t6 t1:10>t4 t7:8>t1 t2:4>t7 t2>t1 t2>t6 t5:13>t1 t7:7>t6 t1:21>t7 t7:12>t2 t1:3>t7 t1>t4 t1>t2 t3:2>t4',
};

/** Somebody who opens pages in a browser. */
export class Visitor {
  /** What the open page has thrown, or logged as an error. */
  errors = [];
  page;
  /** The frame that holds the game: the page's own, until `enterFrame`. */
  frame;
  #browser;
  #server;

  /** Starts the browser, and a server for the site's folder, with any options of `serve`. */
  async arrive(site, { browser = 'chromium', ...options } = {}) {
    this.#server = await serve(site.folder, options);
    this.#browser = await launch(browser);
    // One tab serves every visit, as a new one takes a second to open.
    const page = (this.page = await this.#browser.newPage());
    page.on('pageerror', ({ message }) => this.errors.push(message));
    page.on('console', (message) => {
      const isIcon = message.location().url?.endsWith('/favicon.ico');
      if (message.type() === 'error' && !isIcon) this.errors.push(message.text());
    });
    await page.evaluateOnNewDocument(() => {
      if (location.protocol === 'about:') return;
      if (origin !== 'null') localStorage.clear();
      window.heard = [];
      for (const type of ['scorpion-start', 'scorpion-win']) {
        addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
      }
    });
  }

  async closePage() {
    await this.page.goto('about:blank');
    this.errors = [];
  }

  /** Opens a page of the site, or a full URL, with empty storage. */
  async visit(address) {
    await this.closePage();
    await this.page.goto(new URL(address, this.#server.url).href);
    this.frame = this.page.mainFrame();
  }

  /** Visits a page, and waits for its game. */
  async open(address) {
    await this.visit(address);
    await this.untilDealt();
  }

  async enterFrame() {
    this.frame = await (await this.page.$('iframe')).contentFrame();
    await this.untilDealt();
  }

  /** Waits until a function in the frame gives a truthy value. */
  until(test, ...args) {
    return this.frame.waitForFunction(test, { polling: 20 }, ...args);
  }

  untilDealt() {
    return this.until(() => document.querySelector('scorpion-solitaire')?.game);
  }

  /** Waits for an element in the game's shadow root. */
  untilFound(selector) {
    return this.until(
      (selector) => document.querySelector('scorpion-solitaire').shadowRoot.querySelector(selector),
      selector,
    );
  }

  untilShown(words) {
    return this.until(
      (words) =>
        document.querySelector('scorpion-solitaire').shadowRoot.textContent.includes(words),
      words,
    );
  }

  /** Calls a function in the page with the game, once that lies still. */
  async withGame(action, ...args) {
    await this.#settle();
    return this.frame.$eval('scorpion-solitaire', action, ...args);
  }

  async heard(type) {
    const events = await this.withGame(() => window.heard);
    return events.filter((event) => event.type === type);
  }

  /**
   * With deal 5 on the table, drags its first move, makes the rest by method, and gives the win. A
   * frame must lie at the page's corner.
   */
  async win() {
    const [from, to] = await this.withGame(({ shadowRoot }) =>
      ['5H', '6H'].map((name) => {
        const { x, y, width } = shadowRoot
          .querySelector(`[card="${name}"]`)
          .getBoundingClientRect();
        return [x + width / 2, y + 8];
      }),
    );
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 4 });
    await mouse.up();
    const rest = WIN.moves.split(' ').slice(1);
    await this.withGame((game, moves) => moves.forEach((move) => game.move(move)), rest);
    return (await this.heard('scorpion-win'))[0];
  }

  async leave() {
    await this.#browser?.close();
    this.#server?.close();
  }

  #settle() {
    return this.frame.$eval('scorpion-solitaire', async (game) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      await game.updateComplete;
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    });
  }
}
