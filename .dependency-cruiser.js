// No files import each other in a circle, types included, and imports point up this list, never down.
const layers = [
  ...[
    'text',
    'engine',
    'files',
    'wording',
    'match',
    'link',
    'embedding',
    'levels',
    'picture',
    'engines',
    'tuning-files',
  ],
  ...['api', 'input', 'ui', 'element', 'phaser', 'cli'],
];

const upTo = (index) => `^web/(${layers.slice(0, index + 1).join('|')})/`;

export default {
  forbidden: [
    { name: 'circle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'unlisted-folder', severity: 'error', from: { path: '^web/', pathNot: upTo(layers.length) }, to: {} },
    ...layers.map((layer, index) => ({
      name: `${layer}-imports-down`,
      severity: 'error',
      from: { path: `^web/${layer}/` },
      to: { path: '^web/', pathNot: upTo(index) },
    })),
  ],
  options: { includeOnly: '^(web|native)/', tsPreCompilationDeps: true },
};
