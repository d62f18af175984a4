import ts from 'typescript';

/** The types that pages and stored data see. No property that they lead to is ever renamed. */
const OUTWARD_TYPES = ['ScorpionSolitaire', 'ScorpionEventMap', 'Saved'];

const isForeign = (symbol) =>
  symbol?.declarations?.some((declaration) => declaration.getSourceFile().isDeclarationFile);

const variantsOf = (type) => (type?.isUnion() ? type.types : type ? [type] : []);

/** Every syntax node of the source, and the checker that knows its types. */
function loadSource() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const program = ts.createProgram(fileNames, options);
  const nodes = [];
  const collect = (node) => {
    if (ts.isImportDeclaration(node)) return;
    nodes.push(node);
    ts.forEachChild(node, collect);
  };
  for (const name of fileNames.sort()) collect(program.getSourceFile(name));
  return { nodes, checker: program.getTypeChecker() };
}

/** The names that a page, a stored game, a library, a browser API or a string also knows. */
function fixedNames(nodes, checker) {
  const fixed = new Set();
  const seen = new Set();
  const fixAllOf = (type) => {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(fixAllOf);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference)
      checker.getTypeArguments(type).forEach(fixAllOf);
    for (const signature of type.getCallSignatures()) {
      fixAllOf(signature.getReturnType());
      for (const parameter of signature.parameters) fixAllOf(checker.getTypeOfSymbol(parameter));
    }
    for (const property of type.getProperties().filter(({ name }) => !name.startsWith('#'))) {
      fixed.add(property.name);
      if (!isForeign(property)) fixAllOf(checker.getTypeOfSymbol(property));
    }
  };
  const fixIfForeign = (type, name) => {
    const isTheirs = (one) => isForeign(checker.getApparentType(one).getProperty(name));
    if (name && variantsOf(type).some(isTheirs)) fixed.add(name);
  };
  const typeOf = (node) => checker.getTypeAtLocation(node);

  for (const node of nodes) {
    const name = node.name?.text;
    if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) {
      if (OUTWARD_TYPES.includes(name)) fixAllOf(typeOf(node));
    } else if (ts.isClassElement(node) || ts.isTypeElement(node)) {
      // Lit reads static members by name.
      if (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static) fixed.add(name);
      for (const base of node.parent.heritageClauses?.flatMap(({ types }) => types) ?? []) {
        fixIfForeign(typeOf(base), name);
      }
    } else if (ts.isPropertyAccessExpression(node)) {
      fixIfForeign(typeOf(node.expression), name);
    } else if (ts.isElementAccessExpression(node)) {
      // The keys of anything that is looked up by a variable are data.
      for (const key of typeOf(node.expression).getProperties()) {
        if (!isForeign(key)) fixed.add(key.name);
      }
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      fixIfForeign(typeOf(node.parent), node.propertyName?.text ?? name);
    } else if (ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent)) {
      const expected = checker.getContextualType(node.parent)?.getNonNullableType();
      fixIfForeign(expected, name);
      if (expected?.getStringIndexType()) fixed.add(name);
    } else if (ts.isStringLiteralLike(node)) {
      fixed.add(node.text);
    } else if (ts.isTemplateLiteralToken(node)) {
      fixed.add(/\.(\w+)=$/.exec(node.text)?.[1]);
    }
  }
  return fixed;
}

/**
 * Numbers the properties that the built file may rename: the members of the source's own classes,
 * interfaces and returned objects, unless their names are fixed. Two names get the same number only
 * if no type has both, so that a few short names serve for all.
 */
export function numberProperties() {
  const { nodes, checker } = loadSource();
  const fixed = fixedNames(nodes, checker);
  const isReturned = (node) =>
    ts.isObjectLiteralExpression(node) && ts.isReturnStatement(node.parent);
  const members = nodes.filter(
    (node) =>
      ts.isClassElement(node) || ts.isTypeElement(node) || (node.parent && isReturned(node.parent)),
  );
  const nameOf = ({ name }) =>
    name && ts.isMemberName(name) && !fixed.has(name.text) ? name.text : [];
  const names = new Set(members.flatMap(nameOf));

  const hasMembers = (node) =>
    ts.isClassLike(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeNode(node) ||
    ts.isObjectLiteralExpression(node);
  const shapes = nodes.filter(hasMembers).map((node) => {
    const properties = variantsOf(checker.getTypeAtLocation(node)).flatMap((type) =>
      type.getProperties(),
    );
    return new Set(properties.map(({ name }) => name).filter((name) => names.has(name)));
  });
  // An optional member may be read from an object of any other type.
  const optional = new Set(members.filter((member) => member.questionToken).flatMap(nameOf));
  const clash = (a, b) =>
    optional.has(a) || optional.has(b) || shapes.some((shape) => shape.has(a) && shape.has(b));

  const numbers = new Map();
  for (const name of names) {
    const taken = [...numbers].filter(([other]) => clash(name, other)).map(([, number]) => number);
    let number = 0;
    while (taken.includes(number)) number++;
    numbers.set(name, number);
  }
  return numbers;
}
