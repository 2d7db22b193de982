// The web APIs and built-ins that TypeScript code uses. Types tell whose method a name is.
import ts from 'typescript';
import { type Path, data, featureAt, isLacking } from './support.ts';

const homes = [['api'], ['javascript', 'builtins'], ['javascript', 'builtins', 'Intl'], ['webassembly', 'api']];

/** The names that lead to something lacking. Finding a type is slow, and is done only for these. */
const suspects = new Set(['addEventListener']);
function findSuspects(node: object, path: Path): boolean {
  const within = () => Object.keys(node).filter((key) => key !== '__compat' && findSuspects(node[key], [...path, key]));
  const isSuspect = isLacking(path) || within().length > 0;
  if (isSuspect) suspects.add(path.at(-1).replace(/_static$/, ''));
  return isSuspect;
}
for (const part of ['api', 'javascript', 'webassembly']) findSuspects(data[part], [part]);

/** The data's name for one of TypeScript's interfaces. */
const ownerName = (name: string) =>
  name
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Big)?(Uint|Int|Float)\d+(Clamped)?Array$/, 'TypedArray')
    .replace('IteratorObject', 'Iterator');

/** The first of these owners that has the member. A mixin's members stand under the interfaces that include it. */
function memberOf(owners: string[], member: string): Path | undefined {
  const places = owners.flatMap((owner) => homes.map((home) => [...home, ownerName(owner)]));
  return [...places, ...homes.filter(() => owners.some((owner) => /^(Window|Intl|WebAssembly)$/.test(owner)))]
    .flatMap((place) => [
      [...place, `${member}_static`],
      [...place, member],
    ])
    .find(featureAt);
}

/** For each file, the features that it uses. */
export function apisIn(program: ts.Program, files: string[]) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol?: ts.Symbol) =>
    !!symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  function namesOf(type: ts.Type): string[] {
    if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
    const symbol = checker.getApparentType(type).getSymbol();
    const declared = symbol && checker.getDeclaredTypeOfSymbol(symbol);
    const bases = declared?.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    return symbol ? [symbol.name, ...bases.flatMap(namesOf)] : [];
  }
  const ownersOf = (node: ts.Node) => [
    ...(ts.isIdentifier(node) && isBuiltIn(checker.getSymbolAtLocation(node)) ? [node.text] : []),
    ...namesOf(checker.getTypeAtLocation(node)),
  ];

  function featureOf(node: ts.Node): Path | undefined {
    if (ts.isPropertyAccessExpression(node)) {
      if (!suspects.has(node.name.text) || !isBuiltIn(checker.getSymbolAtLocation(node))) return undefined;
      return memberOf(ownersOf(node.expression), node.name.text);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const name = (node.propertyName ?? node.name).getText();
      if (!suspects.has(name)) return undefined;
      const type = checker.getTypeAtLocation(node.parent);
      return isBuiltIn(type.getProperty(name)) ? memberOf(namesOf(type), name) : undefined;
    }
    const isGlobal =
      ts.isIdentifier(node) && suspects.has(node.text) && (node.parent as ts.NamedDeclaration).name !== node;
    return isGlobal && isBuiltIn(checker.getSymbolAtLocation(node)) ? memberOf(['Window'], node.text) : undefined;
  }

  /** A Worker's type, a canvas's context, a format to compress to and an event are features of their own. */
  function argumentsOf(call: ts.CallExpression | ts.NewExpression): Path[] {
    const callee = featureOf(call.expression);
    if (!callee) return [];
    const path = ts.isNewExpression(call) ? [...callee, callee.at(-1)] : callee;
    const given = (call.arguments ?? []).flatMap((argument) => {
      if (ts.isObjectLiteralExpression(argument))
        return argument.properties.map(({ name }) => [...path, `options_${name?.getText()}_parameter`]);
      if (!ts.isStringLiteral(argument)) return [];
      if (callee.at(-1) !== 'addEventListener') return ['', '_context'].map((end) => [...path, argument.text + end]);
      const target = ts.isPropertyAccessExpression(call.expression) ? ownersOf(call.expression.expression) : ['Window'];
      return [memberOf(target, `${argument.text}_event`) ?? []];
    });
    return [path, ...given];
  }

  return files.map((file) => {
    const paths: Path[] = [];
    const visit = (node: ts.Node) => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      paths.push(featureOf(node) ?? []);
      if (ts.isCallExpression(node) || ts.isNewExpression(node)) paths.push(...argumentsOf(node));
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
    return { file, paths };
  });
}
