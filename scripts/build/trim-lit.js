import { edit } from './edit.js';

/** Hooks and options of Lit that the game never sets. Reading one always gives `undefined`. */
// prettier-ignore
const NEVER_SET = [
  // Polyfills and server-side hydration.
  'ShadyCSS', 'litNonce', 'reactiveElementPolyfillSupport', 'litHtmlPolyfillSupport',
  'litElementPolyfillSupport', 'litElementHydrateSupport', 'creationScope',
  // Options of reactive properties, and what Lit keeps for them.
  'noAccessor', 'state', 'reflect', 'useDefault', 'converter', 'wrapped', '_$Eq', '_$Ej',
  // Directives.
  '_$litDirective$', '_$Co', '_$Cl', '_$AO', '_$AP',
];

/** Methods that only those features, or nothing at all, would call. */
// prettier-ignore
const NEVER_CALLED = [
  'addInitializer', 'removeController', 'clearCallbacks', 'toAttribute', '_$ET',
  'startNode', 'endNode', 'tagName', '_$AU',
];

const DIRECTIVE = /lit(-html)?\/(async-)?directive(?!s\/if-defined)/;

/**
 * Takes out of the bundled Lit the features that the game does not use, which tree shaking cannot
 * see. The build fails if the source starts to use one: take its names off the lists above.
 */
export const trimLit = () => ({
  name: 'trim-lit',
  transform(code, id) {
    if (DIRECTIVE.test(id.replaceAll('\\', '/'))) this.error('Directives are trimmed from Lit.');
    const isLit = id.includes('node_modules');
    return edit(code, this.parse(code), (node) => {
      const { type, start, end } = node;
      if (!isLit) {
        const name = (node.property ?? node.key)?.name;
        const isTrimmed = type === 'Property' ? NEVER_SET : NEVER_CALLED;
        return isTrimmed.includes(name) && this.error(`Lit's ${name} is trimmed.`, start);
      }
      const member = type === 'AssignmentExpression' ? node.left : node;
      if (!member.computed && NEVER_SET.includes(member.property?.name))
        return [start, end, '(void 0)'];
      const isMethod = type === 'MethodDefinition' || node.method;
      return (
        isMethod && NEVER_CALLED.includes(node.key.name) && [start, end + (code[end] === ','), '']
      );
    });
  },
});
