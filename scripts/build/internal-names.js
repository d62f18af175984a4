import ts from 'typescript';

/** The types that pages and stored data see. No property that they lead to is ever renamed. */
const OUTWARD_TYPES = ['ScorpionSolitaire', 'ScorpionEventMap', 'Saved'];

function loadSource() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const program = ts.createProgram(fileNames, options);
  const files = fileNames.filter((name) => !name.includes('/locales/'));
  return {
    checker: program.getTypeChecker(),
    files: files.map((name) => program.getSourceFile(name)),
  };
}

const isForeign = (symbol) =>
  symbol?.declarations?.some((declaration) => declaration.getSourceFile().isDeclarationFile);

/**
 * The property names that the built file may shorten: members of the source's own classes and
 * interfaces that no page, stored game, library, browser API or string also knows by that name.
 */
export function internalNames() {
  const { checker, files } = loadSource();
  const declared = new Set();
  const kept = new Set(['handleEvent']);
  const seen = new Set();

  const keepAllOf = (type) => {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(keepAllOf);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference)
      checker.getTypeArguments(type).forEach(keepAllOf);
    for (const signature of type.getCallSignatures()) {
      keepAllOf(signature.getReturnType());
      for (const parameter of signature.parameters) keepAllOf(checker.getTypeOfSymbol(parameter));
    }
    for (const property of type.getProperties()) {
      if (property.name.startsWith('#')) continue;
      kept.add(property.name);
      if (!isForeign(property)) keepAllOf(checker.getTypeOfSymbol(property));
    }
  };
  const keepIfForeign = (type, name) => {
    const types = type?.isUnion() ? type.types : [type];
    if (types.some((one) => one && isForeign(checker.getApparentType(one).getProperty(name))))
      kept.add(name);
  };

  const visit = (node) => {
    const name = node.name?.text;
    if (ts.isImportDeclaration(node)) return;
    if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) {
      if (OUTWARD_TYPES.includes(name)) keepAllOf(checker.getTypeAtLocation(node));
      for (const base of node.heritageClauses?.flatMap(({ types }) => types) ?? []) {
        for (const member of node.members)
          keepIfForeign(checker.getTypeAtLocation(base), member.name?.text ?? '');
      }
    } else if (ts.isClassElement(node) || ts.isTypeElement(node)) {
      // Lit reads static members by name.
      (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static ? kept : declared).add(name);
    } else if (ts.isPropertyAccessExpression(node)) {
      keepIfForeign(checker.getTypeAtLocation(node.expression), name);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      keepIfForeign(checker.getTypeAtLocation(node.parent), node.propertyName?.text ?? name);
    } else if (
      ts.isObjectLiteralElement(node) &&
      ts.isObjectLiteralExpression(node.parent) &&
      name
    ) {
      const expected = checker.getContextualType(node.parent)?.getNonNullableType();
      keepIfForeign(expected, name);
      // The keys of a dictionary are data.
      if (expected?.getStringIndexType()) kept.add(name);
    } else if (ts.isStringLiteralLike(node)) {
      kept.add(node.text);
    } else if (ts.isTemplateLiteralToken(node)) {
      for (const [, bound] of node.text.matchAll(/\.(\w+)=$/g)) kept.add(bound);
    }
    ts.forEachChild(node, visit);
  };
  files.forEach(visit);
  return [...declared].filter((name) => name && !name.startsWith('#') && !kept.has(name));
}
