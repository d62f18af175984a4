import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';

/**
 * Stands in front of a server as nginx does: it weakens ETags, and answers with a page of HTML when
 * the server cannot be reached. While `fails(request)` is true, it acts as if that were so.
 */
export async function startProxy(serverUrl) {
  const proxy = { fails: () => false };
  const server = createServer((request, response) => {
    const fail = () => response.writeHead(502, { 'content-type': 'text/html' }).end('<h1>502</h1>');
    if (proxy.fails(request)) return fail();
    const { method, headers } = request;
    const onward = forward(new URL(request.url, serverUrl), { method, headers, agent: false });
    request.pipe(onward).on('error', fail);
    onward.on('response', (answer) => {
      if (answer.headers.etag) answer.headers.etag = `W/${answer.headers.etag}`;
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  });
}
