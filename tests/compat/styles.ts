// The features that a style sheet uses.
import { parse, walk } from 'css-tree';
import { type Path, data } from './support.ts';

/** Functions stand at any depth of the data's types, as `color-mix` does under `color`. */
const typePaths = (node: object, path: Path): Path[] =>
  Object.entries(node).flatMap(([key, child]) =>
    key === '__compat' ? [] : [[...path, key], ...typePaths(child, [...path, key])],
  );
const types = typePaths(data.css.types, ['css', 'types']).sort((a, b) => a.length - b.length);

/** It is empty for text that is no style sheet. */
export function stylesIn(css: string): Path[] {
  const paths: Path[] = [];
  let isSheet = true;
  // The parser does not know a container's conditions joined by `or`, which came with the rule itself.
  const plain = css.replace(/@container[^{]*/g, '@container (width > 0)');
  walk(parse(plain, { onParseError: () => (isSheet = false), parseCustomProperty: true }), function (node) {
    const add = (...path: Path) => paths.push(['css', ...path]);
    const property = this.declaration?.property;
    if (node.type === 'Declaration') {
      const hasTwin = this.block?.children.some((other) => other.property === `-webkit-${node.property}`);
      if (!hasTwin) add('properties', node.property);
    }
    if (node.type === 'Identifier' && property) add('properties', property, node.name);
    if (node.type === 'Dimension') add('types', 'length', node.unit);
    if (node.type === 'Function') {
      const path = types.find((path) => path.at(-1) === node.name) ?? [];
      paths.push(node.children.first?.name === 'from' ? [...path, 'relative_syntax'] : path);
    }
    if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector') add('selectors', node.name);
    if (node.type === 'Atrule') add('at-rules', node.name);
    if (node.type === 'Feature') add('at-rules', this.atrule.name, node.name);
    if (node.type === 'NestingSelector' || (/^(Rule|Atrule)$/.test(node.type) && this.rule))
      add('selectors', 'nesting');
  });
  return isSheet ? paths : [];
}
