/** Lets a test put up a page with its own headers, served with nothing of the runner's added. */
export function hostPages() {
  const pages = new Map();
  const plugin = {
    name: 'host-page',
    executeCommand({ command, payload }) {
      if (command !== 'host-page') return undefined;
      const path = `/host-page/${pages.size}`;
      pages.set(path, payload);
      return path;
    },
  };
  function middleware(context, next) {
    const page = pages.get(context.path);
    if (!page) return next();
    context.respond = false;
    context.res.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...page.headers });
    return context.res.end(page.html);
  }
  return { plugin, middleware };
}
