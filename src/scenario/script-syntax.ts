/** Reads a scenario script: strips its types, parses it, and finds the function that it passes to `scenario()`. */
import { type AnyNode, type Function as FunctionNode, type Pattern, type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import { transform } from "sucrase";

export const MAX_SCRIPT_LENGTH = 100_000;
const MAX_ARROW_DEPTH = 20;

/** A script that can't be run as written. */
export class ScriptError extends Error {
  /** Counts from 1. */
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

export interface ParsedScript {
  /** JavaScript with the same lines as the source. */
  readonly code: string;
  readonly program: Program;
  /** Source map segments from `code` back to the source. Empty if the two are the same. */
  readonly mappings: string;
  /** The line, from 1, of an offset into `code`. */
  lineAt(offset: number): number;
}

/** Without a byte order mark, and with "\n" ending every line. */
export function cleanSource(source: string): string {
  return source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

export function parseScript(source: string): ParsedScript {
  if (source.length > MAX_SCRIPT_LENGTH) {
    throw new ScriptError(`The script is longer than ${MAX_SCRIPT_LENGTH} characters. Shorten it.`, 1);
  }
  const clean = cleanSource(source);
  try {
    return withoutTypes(clean) ?? withTypesStripped(clean);
  } catch (error) {
    throw asScriptError(innermostError(clean, error));
  }
}

function parsed(code: string, mappings: string): ParsedScript {
  return {
    code,
    program: parse(code, { ecmaVersion: "latest", sourceType: "module" }),
    mappings,
    lineAt: lineFinder(code),
  };
}

/** Most scripts are plain JavaScript, and a playground runs those without downloading Sucrase. */
function withoutTypes(source: string): ParsedScript | undefined {
  // JavaScript would read `expect<number>(life)` as two comparisons.
  if (/(?<!=)>\s*[(`]/.test(source)) return undefined;
  try {
    return parsed(source, "");
  } catch {
    return undefined;
  }
}

function withTypesStripped(source: string): ParsedScript {
  const { code, sourceMap } = transform(source, {
    transforms: ["typescript"],
    disableESTransforms: true,
    filePath: "script.ts",
    sourceMapOptions: { compiledFilename: "script.js" },
  });
  return parsed(code, sourceMap?.mappings ?? "");
}

/** Sucrase blames the arrow for any error in an arrow function's body. Reading from the body on finds the real one. */
function innermostError(source: string, error: unknown, depth: number = 0): unknown {
  const { pos = 0 } = error as { pos?: number };
  const arrow = /^\s*(:[^=\n]*)?=>/.exec(source.slice(pos));
  if (!arrow || depth > MAX_ARROW_DEPTH) return error;
  const body = pos + arrow[0].length;
  const rest = source.slice(0, body).replace(/[^\n]/g, " ") + source.slice(body);
  try {
    transform(rest, { transforms: ["typescript"] });
    return error;
  } catch (inner) {
    return innermostError(rest, inner, depth + 1);
  }
}

/** Words a parser's complaint for the script's author. */
export function asScriptError(error: unknown): ScriptError {
  if (error instanceof ScriptError) return error;
  const { message, loc } = error as { message: string; loc?: { line: number } };
  if (error instanceof RangeError || /stack space|call stack|too much recursion/.test(message)) {
    return new ScriptError("The script is nested too deeply to read. Flatten it.", loc?.line ?? 1);
  }
  const cause = message.replace(/^Error transforming [^:]+: /, "").replace(/\.? \(\d+:\d+\)$/, "");
  return new ScriptError(`Syntax error: ${cause}. Check this line and the one before it.`, loc?.line ?? 1);
}

function lineFinder(code: string): (offset: number) => number {
  const lines = new Uint32Array(code.length + 1);
  for (let offset = 0, line = 1; offset <= code.length; offset++) {
    lines[offset] = line;
    if (code[offset] === "\n") line++;
  }
  return (offset: number): number => lines[offset] ?? 1;
}

/** The functions passed to `scenario()`, whether written in place or named. */
export function playFunctions(program: Program): FunctionNode[] {
  const callees = new Set(["scenario"]);
  const declared = new Map<string, AnyNode | null | undefined>();
  for (const statement of program.body) {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (node?.type === "FunctionDeclaration") declared.set(node.id.name, node);
    for (const { id, init } of node?.type === "VariableDeclaration" ? node.declarations : []) {
      if (id.type === "Identifier") declared.set(id.name, init);
    }
    for (const name of node?.type === "ImportDeclaration" ? node.specifiers : []) {
      if (name.type === "ImportSpecifier" && nameOf(name.imported) === "scenario") callees.add(name.local.name);
    }
  }
  const found: FunctionNode[] = [];
  simple(program, {
    CallExpression(call): void {
      if (!callees.has(nameOf(call.callee.type === "MemberExpression" ? call.callee.property : call.callee))) return;
      for (const argument of call.arguments) {
        const play = argument.type === "Identifier" ? declared.get(argument.name) : argument;
        if (play && "params" in play) found.push(play);
      }
    },
  });
  return found;
}

/** An identifier's name or a literal's text; "" for anything else. */
export function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "Literal" ? String(node.value) : "";
}

/** The variables that a pattern such as `{ alice, bob: rival }` binds. */
export function namesBound(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesBound(part.type === "Property" ? part.value : part));
    case "ArrayPattern":
      return pattern.elements.flatMap(namesBound);
    case "RestElement":
      return namesBound(pattern.argument);
    case "AssignmentPattern":
      return namesBound(pattern.left);
    default:
      return [];
  }
}

/** The names that a statement declares. */
export function namesDeclared(node: AnyNode): string[] {
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(({ id }) => namesBound(id));
  return node.type === "FunctionDeclaration" || node.type === "ClassDeclaration" ? namesBound(node.id) : [];
}
