// Lines of C#.

export const generated = "// Generated from the playground's tables.";

function indented(lines: string[], depth = 1): string[] {
  return lines.map((line) => line && '    '.repeat(depth) + line);
}

export function block(head: string, lines: string[]): string[] {
  return [head, '{', ...indented(lines), '}'];
}

/** A file of the motor's, which has no Unity in it. */
export function sourceFile(lines: string[]): string {
  return [generated, 'using System;', '', ...block('namespace Coyote', lines), ''].join('\n');
}
