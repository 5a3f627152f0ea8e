/** Turns a script's imports and exports into plain statements, so that it can run as the body of a function. */
import type { AnyNode, Program } from "acorn";
import { simple } from "acorn-walk";
import { nameOf, namesDeclared, type ParsedScript } from "./script-syntax.ts";

/** The function's parameter that holds `api` and `exports`. */
export const MODULE = "$module";
/** Takes the place of "export default", so it must be no longer than that. */
const DEFAULT = "$default";

/** The imports that nothing reads. TypeScript drops these, as they may be types. */
export function unusedImports(program: Program): Set<AnyNode> {
  const read = new Set<string>();
  simple(program, { Identifier: ({ name }): void => void read.add(name) });
  return new Set(
    program.body.flatMap((node): AnyNode[] => {
      if (node.type !== "ImportDeclaration") return [];
      const unused = node.specifiers.filter(({ local }) => !read.has(local.name));
      return unused.length > 0 && unused.length === node.specifiers.length ? [node, ...unused] : unused;
    }),
  );
}

/**
 * Turns a script into a function's body. The rest of the script keeps its positions in `code`, so that errors point to
 * the right place. `before` and `after` are to be put around it.
 */
export function asFunctionBody({ code, program }: ParsedScript): { code: string; before: string; after: string } {
  let body = code;
  let before = `"use strict";let ${DEFAULT};`;
  let after = `\n;${MODULE}.exports.default=${DEFAULT};`;
  const overwrite = (start: number, end: number, text: string): void => {
    body = body.slice(0, start) + text + code.slice(start + text.length, end).replace(/./g, " ") + body.slice(end);
  };
  const imported = (name: string): string => `${MODULE}.api[${JSON.stringify(name)}]`;
  const give = (name: string, value: string): void => {
    after += `${MODULE}.exports[${JSON.stringify(name)}]=${value};`;
  };

  for (const node of program.body) {
    if (!/^(Import|Export)/.test(node.type)) continue;
    const declaration = ("declaration" in node && node.declaration) || undefined;
    const names = declaration ? namesDeclared(declaration) : [];
    if (node.type === "ImportDeclaration") {
      for (const part of node.specifiers) {
        const value = part.type === "ImportSpecifier" ? imported(nameOf(part.imported)) : `${MODULE}.api`;
        before += `const ${part.local.name}=${value};`;
      }
    } else if (node.type === "ExportNamedDeclaration") {
      for (const name of names) give(name, name);
      for (const { local, exported } of node.specifiers)
        give(nameOf(exported), node.source ? imported(nameOf(local)) : nameOf(local));
    } else if (names[0]) give("default", names[0]);

    const isValue = node.type === "ExportDefaultDeclaration" && names.length === 0;
    // An exported value may be in parentheses, which its node leaves out.
    const end = isValue ? code.indexOf("default", node.start) + "default".length : (declaration?.start ?? node.end);
    overwrite(node.start, end, isValue ? `${DEFAULT}=` : ";");
  }
  return { code: body, before, after };
}
