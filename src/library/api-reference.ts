/** The scenario API's reference, read from its source: each export's signature and comment. */
import { dirname, resolve } from "node:path";
import ts from "typescript";
import { readText } from "./files.ts";

export interface ApiMember {
  readonly name: string;
  /** TypeScript, without comments or a body. */
  readonly signature: string;
  /** Plain text in which `backticks` mark code and a blank line starts a paragraph. May be empty. */
  readonly description: string;
}

export interface ApiEntry extends ApiMember {
  readonly kind: "function" | "interface" | "type" | "constant";
  /** An interface's, in source order. */
  readonly members: readonly ApiMember[];
}

const KIND_ORDER: readonly ApiEntry["kind"][] = ["function", "constant", "interface", "type"];

/** Functions first, then interfaces, then types. What is tagged `@internal` is left out. */
export function apiReference(entry: string = "src/scenario/index.ts"): ApiEntry[] {
  return exportsOf(resolve(entry)).sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind));
}

// Every declaration in the project is annotated, so its syntax says it all, with no need to wait for a type checker.
function exportsOf(path: string): ApiEntry[] {
  const file = ts.createSourceFile(path, readText(path), ts.ScriptTarget.Latest, true);
  return file.statements.flatMap((statement) => {
    if (ts.isExportDeclaration(statement)) return reExports(statement, path);
    const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
    const exported = modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
    return exported && !isInternal(statement) ? entriesOf(statement) : [];
  });
}

function reExports({ moduleSpecifier, exportClause }: ts.ExportDeclaration, path: string): ApiEntry[] {
  if (!moduleSpecifier || !ts.isStringLiteral(moduleSpecifier)) return [];
  const all = exportsOf(resolve(dirname(path), moduleSpecifier.text));
  if (!exportClause || !ts.isNamedExports(exportClause)) return all;
  const names = new Map(
    exportClause.elements.map(({ name, propertyName }) => [(propertyName ?? name).text, name.text]),
  );
  return all.flatMap((entry) => {
    const name = names.get(entry.name);
    return name ? [{ ...entry, name, signature: entry.signature.replace(entry.name, name) }] : [];
  });
}

function entriesOf(node: ts.Statement): ApiEntry[] {
  const entry = (kind: ApiEntry["kind"], name: ts.Node, end: number, members: ApiMember[] = []): ApiEntry[] => [
    { kind, ...memberOf(node, name, end), members },
  ];
  if (ts.isFunctionDeclaration(node) && node.name) return entry("function", node.name, node.body?.pos ?? node.end);
  if (ts.isTypeAliasDeclaration(node)) return entry("type", node.name, node.end);
  if (ts.isInterfaceDeclaration(node)) {
    const members = node.members.flatMap((member) =>
      member.name && !ts.isComputedPropertyName(member.name) && !isInternal(member)
        ? [memberOf(member, member.name, member.end)]
        : [],
    );
    return entry("interface", node.name, node.members.pos - 1, members);
  }
  const [variable] = ts.isVariableStatement(node) ? node.declarationList.declarations : [];
  return variable ? entry("constant", variable.name, variable.type?.end ?? variable.end) : [];
}

function memberOf(node: ts.Node, name: ts.Node, end: number): ApiMember {
  const { text } = node.getSourceFile();
  const indent = " ".repeat(node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).character);
  const signature = text
    .slice(node.getStart(), end)
    .replace(/\s*\/\*\*[\s\S]*?\*\//g, "")
    .replaceAll(`\n${indent}`, "\n")
    .replace(/^export\s+|[;,\s]+$/g, "");
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.comment;
  const description = (ts.getTextOfJSDocComment(comment) ?? "").replace(/(?<!\n)\n(?!\n)\s*/g, " ");
  return { name: name.getText(), signature, description };
}

function isInternal(node: ts.Node): boolean {
  return ts.getJSDocTags(node).some((tag) => tag.tagName.text === "internal");
}
