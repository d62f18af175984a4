import { join } from 'node:path';
import { ROOT } from '../../../scripts/setup/commands.js';
import { serve } from '../../../scripts/static-server.js';
import { Visitor } from './visitor.js';

/** A site with one page, and a copy of `dist/` on another origin, where `/latest/` redirects to
 * `/lazy/`. Its visitor reads that page. */
export class Publisher {
  visitor = new Visitor();
  /** The paths that the other origin has been asked for since the page was opened. */
  requests = [];
  /** While it is set, the other origin refuses the paths that match it. */
  refused;
  allowsOtherOrigins = true;
  /** The other origin. */
  origin;
  #files;
  #page;

  async start(browser) {
    this.#files = await serve(join(ROOT, 'dist'), {
      before: ({ url }, response) => {
        this.requests.push(url);
        if (this.allowsOtherOrigins) response.setHeader('access-control-allow-origin', '*');
        response.setHeader('content-security-policy', "default-src 'none'; script-src 'self'");
        if (url.startsWith('/latest/')) {
          response.writeHead(302, { location: url.replace('latest', 'lazy') }).end();
        }
        if (this.refused?.test(url)) response.writeHead(503).end();
      },
    });
    this.origin = new URL(this.#files.url).origin.replace('localhost', '127.0.0.1');
    const before = (_, response) =>
      response.writeHead(200, this.#page.headers).end(this.#page.html);
    await this.visitor.arrive({ folder: ROOT }, { browser, before });
  }

  /** Publishes a page, and has the visitor open it. */
  async show(html, { policy = '', refused, fragment = '' } = {}) {
    await this.visitor.closePage();
    const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
    this.#page = { html: `<!doctype html>${html}`, headers };
    this.refused = refused;
    this.requests = [];
    await this.visitor.visit(`/${fragment}`);
  }

  async stop() {
    await this.visitor.leave();
    this.#files?.close();
  }
}
