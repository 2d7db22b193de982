// Finds the field declarations of C#, class by class. What is inside a method is passed over.
import { checkNesting } from '../../../files/text.ts';
import { Component, type IsKnown, checkCount, keyOf } from './component.ts';
import { replaced } from './replaced.ts';

const comment = String.raw`//[^\n]*|/\*[^]*?(?:\*/|$)|#[^\n]*`;
const string = String.raw`@"[^"]*"?|"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"?|'\\?.'|“[^”\n]{0,200}”`;
const commentOrString = new RegExp(`${comment}|${string}`, 'g');
const vector = /,\s*(?:size:\s*)?new\s*(?:Vector[23]\s*)?\(([^()]*)\)\s*\)$/i;
const atOrigin = /^new[\s\w]*\(\s*(?:center:\s*)?(?:Vector[23]\.zero|default|new[\s\w]*\([\s0.,f]*\))\s*,/i;

/** What `pattern`, which is sticky, matches at `at`. */
function matchAt(pattern: RegExp, code: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(code)?.[0];
}

/** Where the value that starts at `from` ends. Its semicolon may be missing, and a comma before a digit is its own. */
function endOfValue(code: string, from: number): number {
  let depth = 0;
  let isComplete = false;
  for (let at = from; at < code.length; at++) {
    const mark = code[at];
    if (mark === ';' || (mark === '}' && depth === 0)) return at;
    if (depth === 0 && mark === ',' && matchAt(/\s*[\d.]/y, code, at + 1) === undefined) return at;
    if (depth === 0 && isComplete && mark === '\n') {
      if (matchAt(/\s*[-+*/%?:.,({\d]/y, code, at) === undefined) return at;
      isComplete = false;
    }
    if ('({['.includes(mark)) depth++;
    else if (')}]'.includes(mark)) depth = Math.max(depth - 1, 0);
    if (mark > ' ') isComplete = !'-+*/%?:,'.includes(mark);
  }
  return code.length;
}

/** A Bounds is made from its centre and its whole size. */
function addBounds(component: Component, name: string, literal: string): void {
  if (/^(default|new\s*(Bounds\s*)?\(\s*\))$/.test(literal)) return component.skip(name);
  const size = literal.length < 400 ? vector.exec(literal)?.[1].split(',') : undefined;
  const [x, y] = size && [2, 3].includes(size.length) ? size : [literal, literal];
  component.add(`${name}.size.x`, x.trim());
  component.add(`${name}.size.y`, y.trim());
  if (size && !atOrigin.test(literal)) component.skip(`${name}.center`);
}

/** What has been seen since the last semicolon or brace. */
interface Statement {
  previous: string;
  /** How many round and square brackets are open. */
  brackets: number;
  isSerialised: boolean;
  /** The class or namespace that it opens. */
  opens?: { keyword: string; name: string };
}

function newStatement(): Statement {
  return { previous: '', brackets: 0, isSerialised: false };
}

/** The classes that have a known field, and the declarations outside any class. */
export function readCSharp(source: string, isKnown: IsKnown): Component[] {
  const code = replaced(source, commentOrString, (match) => ('/#'.includes(match[0]) ? ' ' : '""'));
  const scopes = [new Component('lines', 'the text', isKnown)];
  const found = new Set<Component>();
  const tokens = /[{}()[\];.,]|[\p{L}_][\p{L}\d_]{0,511}/gu;
  let statement = newStatement();
  let bodyDepth = 0;

  const readName = (name: string, component: Component): void => {
    // An auto-property is set as a field is.
    const equals = matchAt(/\s*(?:\{[\s\w;]{0,80}\}\s*)?(?:=(?![=>])|:(?=[ \t]*[-\d.]))/y, code, tokens.lastIndex);
    if (equals === undefined) {
      const ending = matchAt(/\s*(?:[;,]|=>)/y, code, tokens.lastIndex);
      const isSetting = isKnown(keyOf(name)) || (statement.isSerialised && !ending?.endsWith('>'));
      if (ending && isSetting && statement.previous !== '.') component.skip(name);
      return;
    }
    const from = tokens.lastIndex + equals.length;
    tokens.lastIndex = endOfValue(code, from);
    const literal = code.slice(from, tokens.lastIndex).trim();
    // After either of these, it is an assignment in code.
    if (statement.previous === '.' || statement.previous === ')') return;
    // With no type, these declare something in another language, whose units are not known.
    if (['const', 'var', 'let'].includes(statement.previous)) component.skip(name);
    else if (keyOf(name) === 'characterbounds') addBounds(component, name, literal);
    else component.add(name, literal);
    if (component.fields.size > 0) checkCount(found.add(component).size);
  };

  for (let match = tokens.exec(code); match; match = tokens.exec(code)) {
    const [token] = match;
    const scope = scopes[scopes.length - 1];
    if (bodyDepth > 0) {
      if (token === '{') bodyDepth++;
      else if (token === '}') bodyDepth--;
    } else if (token === '{' || token === '}' || token === ';') {
      const { opens } = statement;
      if (token === '}' && scopes.length > 1) scopes.pop();
      if (token === '{' && !opens) bodyDepth = 1;
      if (token === '{' && opens) {
        const place = `${opens.keyword} ${opens.name.slice(0, 60)}`;
        checkNesting(scopes.push(opens.keyword === 'namespace' ? scope : new Component('class', place, isKnown)));
      }
      statement = newStatement();
    } else {
      if (token === '(' || token === '[') statement.brackets++;
      else if (token === ')' || token === ']') statement.brackets = Math.max(statement.brackets - 1, 0);
      // No attribute holds these words, so one that was left open ends here.
      else if (token === 'private' || token === 'public') statement.brackets = 0;
      else if (statement.brackets === 0 && token !== '.' && token !== ',') {
        const { previous } = statement;
        if (/^(class|struct|namespace)$/.test(previous)) statement.opens ??= { keyword: previous, name: token };
        else readName(token, scope);
      }
      statement.isSerialised ||= token === 'public' || token === 'SerializeField';
      statement.previous = token;
    }
  }
  return [...found];
}
