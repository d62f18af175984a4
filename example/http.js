/** A failure that is the client's to mend. Its message is sent back. */
export class HttpError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export function sendJson(response, status, value) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

async function readBody(request, maxBytes) {
  const chunks = [];
  let size = 0;
  // A body that is too long is still read to its end, so that the client hears why it failed.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
  }
  if (size > maxBytes) throw new HttpError(413, `The body is over ${maxBytes} bytes.`);
  return Buffer.concat(chunks).toString();
}

export async function readJson(request, maxBytes) {
  // A page on another site cannot send this type without the server's consent.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw new HttpError(415, 'The body must be application/json.');
  }
  const text = await readBody(request, maxBytes);
  try {
    return JSON.parse(text);
  } catch {
    throw new HttpError(400, 'The body is not JSON.');
  }
}
