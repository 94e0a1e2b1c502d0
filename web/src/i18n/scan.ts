/** Reads source files for the translation check. It is no part of the built app. */

import ts from "typescript";

export interface Scanned {
  /** The texts handed to `t` and `tn`. */
  keys: string[];
  /** Words that would reach the screen without passing through them. */
  bare: string[];
}

const SHOWN_ATTRIBUTE = /^(aria-label|alt|label|legend|hint|title|subtitle|placeholder|message|text|caption)$/;
const SAME_IN_CHINESE = /\b(Stead|Apprise|kg|lb|km|mi|cm|ft|ml|kcal|RPE|RIR|CSV|JSON|GPX|FIT|TCX|English)\b/g;

const hasWords = (text: string) => /[a-z]{2}/i.test(text.replace(SAME_IN_CHINESE, ""));

/** The literal texts that an expression may come to. */
function literalsOf(node: ts.Node | undefined): string[] {
  if (node === undefined) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node)) return [node.head.text, ...node.templateSpans.map((span) => span.literal.text)];
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node)) return literalsOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsOf);
  const isChoice = ts.isBinaryExpression(node) && ["&&", "||", "??"].includes(node.operatorToken.getText());
  return isChoice ? literalsOf(node.right) : [];
}

function shownBy(node: ts.Node): string[] {
  if (ts.isJsxText(node)) return [node.text.trim()];
  if (ts.isJsxAttribute(node)) return SHOWN_ATTRIBUTE.test(node.name.getText()) ? literalsOf(node.initializer) : [];
  return ts.isJsxExpression(node) && !ts.isJsxAttribute(node.parent) ? literalsOf(node) : [];
}

export function scan(path: string, source: string): Scanned {
  const found: Scanned = { keys: [], bare: [] };
  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && /^tn?$/.test(node.expression.getText())) {
      const text = node.arguments[node.expression.getText() === "t" ? 0 : 2];
      if (text && ts.isStringLiteralLike(text)) found.keys.push(text.text);
      else found.bare.push(node.getText());
    }
    found.bare.push(...shownBy(node).filter(hasWords));
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return found;
}
