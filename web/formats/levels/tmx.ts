// Reads Tiled's XML into the shape of its JSON, so that one importer serves both.
import { SaxesParser } from 'saxes';
import { messageOf } from '../../engine/check.ts';
import { checkNesting } from '../file-text.ts';

type Node = Record<string, unknown>;

const layerTypes: Record<string, string> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};
const listNames: Record<string, string> = {
  object: 'objects',
  chunk: 'chunks',
  tileset: 'tilesets',
  tile: 'tiles',
  property: 'properties',
};

function append(node: Node, key: string, item: unknown): void {
  if (!Array.isArray(node[key])) node[key] = [];
  (node[key] as unknown[]).push(item);
}

export function parseTmx(xml: string): Node {
  const parser = new SaxesParser();
  const open: { tag: string; node: Node }[] = [];
  let root: Node | undefined;

  parser.on('error', (error) => {
    throw new Error(`The file is not valid XML: ${messageOf(error)}`);
  });
  parser.on('opentag', ({ name: tag, attributes }) => {
    checkNesting(open.length);
    const parent = open.at(-1);
    let node: Node = { ...attributes };
    if (!parent) {
      if (tag !== 'map') throw new Error(`This XML file is a <${tag}>, not a Tiled <map>`);
      root = node;
    } else if (tag === 'data' || tag === 'properties') {
      node = Object.assign(parent.node, attributes);
    } else if (tag === 'tile' && (parent.tag === 'data' || parent.tag === 'chunk')) {
      append(parent.node, 'data', Number(attributes.gid ?? 0));
    } else if (Object.hasOwn(layerTypes, tag)) {
      append(
        parent.node,
        'layers',
        Object.assign(node, { type: layerTypes[tag], visible: attributes.visible !== '0' }),
      );
    } else if (Object.hasOwn(listNames, tag)) {
      append(parent.node, listNames[tag], node);
    }
    open.push({ tag, node });
  });
  const onText = (text: string): void => {
    const { tag, node } = open.at(-1) ?? {};
    const key = tag === 'property' ? 'value' : 'data';
    if (!node || !text.trim() || !['data', 'chunk', 'property'].includes(tag ?? '')) return;
    node[key] = (typeof node[key] === 'string' ? node[key] : '') + text;
  };
  parser.on('text', onText);
  parser.on('cdata', onText);
  parser.on('closetag', () => open.pop());
  parser.write(xml.trimStart()).close();
  if (!root) throw new Error('The file has no Tiled <map>');
  return root;
}
