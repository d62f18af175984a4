import { make } from './dom.js';

const TAG = 'scorpion-solitaire';

/** The files in `dist/` that a game in this language needs. */
export const filesFor = (lang) => [`${TAG}.js`, ...(lang ? [`locales/${lang}.js`] : [])];

/** The HTML that embeds a game. An attribute with no value is left out. */
export function writeSnippet(attributes, theme) {
  const scripts = filesFor(attributes.lang).map((file) => `<script src="${file}"></script>`);
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}="${value}"`);
  const opening = [TAG, ...pairs].join(pairs.length > 2 ? '\n  ' : ' ');
  const properties = Object.entries(theme).map(([name, value]) => `    ${name}: ${value};`);
  const style = properties.length
    ? ['<style>', `  ${TAG} {`, ...properties, '  }', '</style>']
    : [];
  return [...scripts, `<${opening}></${TAG}>`, ...style].join('\n');
}

/** A snippet or JSON as nodes, with its tags and strings set apart for the style sheet. */
export const highlight = (code) =>
  code
    .split(/(<\/?[\w-]+|>|"[^"]*"|(?<=--[\w-]+: )[^;]+)/)
    .map((part, index) => (index % 2 ? make(/^[<>]/.test(part) ? 'b' : 'i', {}, part) : part));
