import { make } from '../dom.js';

/** A snippet or JSON as nodes, with its tags and strings set apart for the style sheet. */
export const highlight = (code) =>
  code
    .split(/(<\/?[\w-]+|>|"[^"]*"|(?<=--[\w-]+: )[^;]+)/)
    .map((part, index) => (index % 2 ? make(/^[<>]/.test(part) ? 'b' : 'i', {}, part) : part));
