// Files that begin as a tuning, and go on with what would make a careless reader go back over them.
export const tuningStarts = [
  'float _moveClamp = 1',
  'float _moveClamp = 1; a ',
  '_moveClamp: 1',
  '%YAML\n_moveClamp: 1\n',
];
export const component = '---\n_jumpHeight: 1\n';
export const junk = [' ', '\n', '_', '1', '"', '\\"', '/*', '[', 'a ', 'a=', 'a:\n', ', ', '；', component];
export const withJunk = (start: string, unit: string, length: number) =>
  `${start}${unit.repeat(length / unit.length)}!`;
