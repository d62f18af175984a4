import { edit } from './edit.js';

/** Hooks and options of Lit that the game never sets. Reading one always gives `undefined`. */
// prettier-ignore
const NEVER_SET = [
  // Polyfills and server-side hydration.
  'reactiveElementPolyfillSupport', 'litHtmlPolyfillSupport', 'litElementPolyfillSupport',
  'litElementHydrateSupport', 'creationScope',
  // Options of reactive properties, and what Lit keeps for them.
  'noAccessor', 'state', 'reflect', 'useDefault', 'converter', 'wrapped', '_$Eq', '_$Ej',
  // Providers within providers.
  'onProviderRequest',
  // Directives.
  '_$litDirective$', '_$AP', '_$AN',
];

/** Methods that only those features, or nothing at all, would call. */
// prettier-ignore
const NEVER_CALLED = [
  'addInitializer', 'removeController', 'clearCallbacks', 'toAttribute', '_$ET',
  'startNode', 'endNode', 'tagName', '_$AU',
];

/** Code that the game never needs, by its syntax and its text, and what takes its place. */
const NEVER_RUN = [
  // The warning about several versions of Lit in one page.
  ['CallExpression', /^\(\w\.\w+Versions\?\?=\[\]\)\.push/, '0'],
  // Decorators.
  ['ExpressionStatement', /^Symbol\.metadata\?\?=/, ';'],
  ['IfStatement', /^if\(null!==\w\)\{const \w=litPropertyMetadata/, ';'],
  ['MemberExpression', /^this\[Symbol\.metadata\]$/, 'null'],
  // Reflected properties, default values and hand-written accessors.
  ['LogicalExpression', /^\w&&!\(this\._\$Ej[^|]*\|\|[^|]*\)$/, 'false'],
  ['LogicalExpression', /^!0===\w&&this\._\$Em!==/, '0'],
  ['ForOfStatement', /^for\(const\[\w,\w\]of \w\)\{const\{wrapped/, ';'],
  // Directives, which are also the only use of a binding on an element.
  ['BlockStatement', /^\{if\(\w===\w\)(return \w);let [^;]*_\$Co/, '{$1}'],
  ['LogicalExpression', /^6===\w\.type&&/, '0'],
  ['LogicalExpression', /^\w\.startsWith\(\w\)&&\(\w\.push\(\{type:6/, '0'],
  // Templates compiled ahead of time.
  ['LogicalExpression', /^void 0===\w\.el&&/, '0'],
  // Attributes of any type but text.
  ['SwitchStatement', /^switch\(\w\)\{case Boolean/, ';'],
  // Bindings inside a comment, <script>, <style>, <textarea> or <title>.
  ['ForStatement', /^for\(;-1!==\(\w=\w\.data\.indexOf/, ';'],
  ['IfStatement', /^if\(\w\.test\(\w\.tagName\)\)/, ';'],
  // The guard on a constructor that only Lit can reach here.
  ['ThrowStatement', /^throw Error\("CSSResult is not constructable/, ';'],
  // Browsers without adopted style sheets.
  ['LogicalExpression', /^\w\.ShadowRoot&&.*"replace"in/, 'true'],
];

const DIRECTIVE = /lit(-html)?\/(async-)?directive(?!s\/if-defined)/;

function trim(node, code) {
  const { type, start, end } = node;
  const member = type === 'AssignmentExpression' ? node.left : node;
  if (!member.computed && NEVER_SET.includes(member.property?.name))
    return [start, end, '(void 0)'];
  if ((type === 'MethodDefinition' || node.method) && NEVER_CALLED.includes(node.key.name)) {
    return [start, end + (code[end] === ','), ''];
  }
  for (const [syntax, text, replacement] of NEVER_RUN) {
    const match = syntax === type && text.exec(code.slice(start, end));
    if (match) return [start, end, replacement.replace('$1', match[1])];
  }
}

/**
 * Takes out of the bundled Lit the features that the game does not use, which tree shaking cannot
 * see. To start using one, take it off the lists above: the build fails where it can tell.
 */
export const trimLit = () => ({
  name: 'trim-lit',
  transform(code, id) {
    if (DIRECTIVE.test(id.replaceAll('\\', '/'))) this.error('Directives are trimmed from Lit.');
    if (id.includes('node_modules'))
      return edit(code, this.parse(code), (node) => trim(node, code));
    return edit(code, this.parse(code), ({ type, property, key, start }) => {
      const { name } = property ?? key ?? {};
      if ((type === 'Property' ? NEVER_SET : NEVER_CALLED).includes(name)) {
        this.error(`Lit's ${name} is trimmed.`, start);
      }
    });
  },
});
