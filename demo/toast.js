import { byId } from './dom.js';

let timer;

/** Shows and announces a message, for longer if it is long. */
export function toast(message) {
  const region = byId('toast');
  region.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => region.replaceChildren(), 3000 + 60 * message.length);
}

/** Copies text, and says how it went. The clipboard is missing or closed on some pages. */
export async function copy(text, { done, refused }) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast(refused);
  }
}
