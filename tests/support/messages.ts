// The messages that the page's code can throw, read from its source.
import { readFileSync, readdirSync } from 'node:fs';
import ts from 'typescript';

/** A program or a terminal gets these, and never a visitor. */
const notShown = /^(cli|phaser|api|text)\b/;

/** Each way that an expression can read, with a 7 for each value in it. */
function readings(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node))
    return [node.head.text + node.templateSpans.map(({ literal }) => `7${literal.text}`).join('')];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(readings);
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken)
    return readings(node.left).flatMap((left) => readings(node.right).map((right) => left + right));
  return [];
}

export function thrownMessages() {
  const found: { file: string; text: string }[] = [];
  for (const file of readdirSync('web', { recursive: true }) as string[]) {
    if (!file.endsWith('.ts') || notShown.test(file)) continue;
    const visit = (node: ts.Node) => {
      if (ts.isNewExpression(node) && node.expression.getText().endsWith('Error') && node.arguments?.length)
        found.push(...readings(node.arguments[0]).map((text) => ({ file, text })));
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(`web/${file}`, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return found.filter(({ text }) => /[a-z]{3} [a-z]/.test(text));
}
