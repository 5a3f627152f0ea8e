// The rule numbers in this file are never migrated.
import { globSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

const CITATION = /^\d{3}(\.\d+[a-z]*)?$/;
const SEARCHES = /^(startsWith|endsWith|includes|indexOf|has|match|test|slice)$/;
const EQUALITIES = [ts.SyntaxKind.EqualsEqualsEqualsToken, ts.SyntaxKind.ExclamationEqualsEqualsToken];

function isCitation(node: ts.Node): boolean {
  if (ts.isArrayLiteralExpression(node)) return node.elements.some(isCitation);
  if (ts.isElementAccessExpression(node)) return /^KEYWORD_(RULES|ACTIONS)$/.test(node.expression.getText());
  return ts.isStringLiteralLike(node) && CITATION.test(node.text);
}

function branchesOnCitation(node: ts.Node): boolean {
  if (ts.isBinaryExpression(node))
    return EQUALITIES.includes(node.operatorToken.kind) && [node.left, node.right].some(isCitation);
  if (ts.isCaseClause(node)) return isCitation(node.expression);
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false;
  const { expression: subject, name } = node.expression;
  return (
    SEARCHES.test(name.text) &&
    (/(^|\.)(rule|also)$/.test(subject.getText()) || [subject, ...node.arguments].some(isCitation))
  );
}

function branchesIn(source: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (branchesOnCitation(node)) found.push(node.getText());
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest, true));
  return found;
}

test.each([
  'event.rule === "122.6"',
  '"704.5m" !== rule',
  "rule === KEYWORD_RULES[name]",
  'rule.startsWith("704")',
  "refusal.also.includes(cited)",
  '["615.1", "702.16e"].includes(cited)',
  'switch (rule) { case "616.1": }',
])("the check finds the branch in: %s", (source) => {
  expect(branchesIn(source)).toHaveLength(1);
});

test("the engine never branches on a rule's number, which can change with any edition", () => {
  // A script gives expectIllegal a rule's number, so claims.ts and rule-numbers.ts have to compare citations.
  const files = globSync("src/{core,scenario}/**/*.ts").filter(
    (file) => !/\.test\.ts$|testing|(claims|rule-numbers)\.ts$/.test(file),
  );
  expect(files.length).toBeGreaterThan(100);
  const branches = files.flatMap((file) =>
    branchesIn(readFileSync(file, "utf8")).map((branch) => `${file}: ${branch}`),
  );
  expect(branches, "Give the event, question or refusal a typed field, and test that instead.").toEqual([]);
});
