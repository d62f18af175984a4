// Fetches from `dist/lazy/`, the folder of the classic script that this is built into.
import { keepTrying } from './keep-trying.js';
import type { Load } from './languages.js';

/** The build fills this in. */
declare const LANGUAGE_TAGS: string[];

/** A module has none, but can import by a relative address, as a script from another origin cannot. */
const ownScript = document.currentScript as HTMLScriptElement | null;

function addScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const script = document.createElement('script');
    document.head.append(Object.assign(script, { nonce: ownScript?.nonce, onload, onerror, src }));
  });
}

/**
 * Trusted Types allow an `import()` and no script element. A sandboxed frame or a local file has no
 * origin, so there it is the other way round.
 */
const fetchScript = (address: string) => (origin === 'null' ? addScript(address) : import(address));

export function fileInFolder(name: string): Load {
  const address = ownScript ? new URL(name, ownScript.src).href : `./${name}`;
  // Some browsers remember that an address has failed, but not that address with another fragment.
  return keepTrying((failures) => fetchScript(failures ? `${address}#${failures}` : address));
}

export const languagesInFolder = new Map(
  LANGUAGE_TAGS.map((tag) => [tag, fileInFolder(`locales/${tag}.js`)]),
);
