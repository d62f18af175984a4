import { transformSync } from 'esbuild';
import { edit } from './edit.js';
import { numberProperties } from './property-names.js';

/** Commonest first, which gzip codes shortest. Lit's elements already use `C` and `l`. */
const LETTERS = 'etinsroahcdupfmgvbwykxzjqSAERPMDT';

/** Names for variables. Two common letters cost less than one rare one. */
export function shortName(number) {
  const common = 'etinsroalhcdupfmgvbwy';
  const rest = Math.floor(number / common.length);
  return common[number % common.length] + (rest ? shortName(rest - 1) : '');
}

/** Members of Lit that only Lit calls. It marks others with `_$`. */
// prettier-ignore
const LIT_INTERNALS = [
  'enableUpdating', 'scheduleUpdate', 'getPropertyDescriptor', 'getPropertyOptions', 'createProperty',
  'finalize', 'finalizeStyles', 'elementStyles', 'shadowRootOptions', 'hasChanged', 'fromAttribute',
  'renderOptions', 'renderBefore', 'setConnected', 'strings', 'parts', 'ctor', 'element', 'styleSheet',
  'createRenderRoot', 'getUpdateComplete', 'shouldUpdate', 'firstUpdated',
  'subscriptions', 'provided', 'unsubscribe', 'dispatchRequest', 'updateObservers', 'disposer',
  'addCallback', 'consumerHost', 'initialValue', 'onContextRequest', 'attachListeners', 'subscribe',
  'callback', 'contextTarget', 'setValue',
];

/**
 * Shortens what a minifier must leave alone: `const`, bare field declarations, `#private` members
 * (which become ordinary ones) and the names of properties that nothing outside the file uses.
 */
export const shorten = () => ({
  name: 'shorten',
  renderChunk(code) {
    const letters = new Map(
      [...numberProperties()].map(([name, number]) => [
        name,
        LETTERS[number] ?? this.error('Too few letters.'),
      ]),
    );
    const plain = edit(code, this.parse(code), ({ type, kind, name, value, start, end }) => {
      if (type === 'PropertyDefinition' && !value) return [start, end, ''];
      if (type === 'PrivateIdentifier') return [start, end, letters.get(`#${name}`)];
      return kind === 'const' && [start, start + kind.length, 'let'];
    });
    const mangleProps = new RegExp(`^(_\\$.+|${[...LIT_INTERNALS, ...letters.keys()].join('|')})$`);
    const mangleCache = Object.fromEntries(letters);
    return transformSync(plain, { minify: true, mangleProps, mangleCache }).code;
  },
});
