// Splits Godot's text format into statements: a section's header, or a name and its value.

export interface Statement {
  text: string;
  line: number;
}

/** Without comments. Text, a list or a dictionary can go over several lines, which end in a line feed alone. */
export function* statementsOf(source: string, firstLine = 1): Generator<Statement> {
  let [text, from, line, nextLine, depth, isQuoted] = ['', 0, firstLine, firstLine, 0, false];
  for (let at = 0; at <= source.length; at++) {
    const mark = at < source.length ? source[at] : '\n';
    if (mark === '\n') {
      nextLine++;
      if (isQuoted || depth > 0) continue;
      text = at > from || text ? (text + source.slice(from, at)).trim() : '';
      if (text) yield { text, line };
      [text, from, line, depth] = ['', at + 1, nextLine, 0];
    } else if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += mark === '\\' && source[at + 1] !== '\n' ? 1 : 0;
    else if (mark === '(' || mark === '[' || mark === '{') depth++;
    else if (mark === ')' || mark === ']' || mark === '}') depth--;
    else if (mark === ';') {
      const end = source.indexOf('\n', at);
      text += source.slice(from, at);
      from = end < 0 ? source.length : end;
      at = from - 1;
    }
  }
  if (isQuoted || depth > 0)
    throw new Error(`Line ${line} opens a ${isQuoted ? 'quote' : 'bracket'} that is never closed`);
}

/** What is between the quotes of a String, a StringName or a NodePath. Any other value is given as it is. */
export function unquoted(value: string): string {
  const inside = /^(?:[&^]|NodePath\()?"([^]*)"\)?$/.exec(value)?.[1];
  return inside?.replace(/\\(["\\])/g, '$1') ?? value;
}
