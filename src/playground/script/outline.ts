/** Where a scenario's statements are in its source, and how to add, replace or remove one. */
import { decode } from "@jridgewell/sourcemap-codec";
import type { AnyNode, Function as FunctionNode } from "acorn";
import { findNodeAround, simple } from "acorn-walk";
import {
  cleanSource,
  nameOf,
  namesBound,
  namesDeclared,
  type ParsedScript,
  parseScript,
  playFunctions,
} from "../../scenario/script-syntax.ts";
import { PLAYERS } from "./lines.ts";
import { fill } from "./slot.ts";
import type { Slot } from "./views.ts";

export interface Statement {
  readonly start: number;
  /** Just past it, and past a comment that ends its line. */
  readonly end: number;
  /** The method that it calls, if that is all it does: "choose" for `alice.choose("Elf");`. */
  readonly method: string;
  /** The variables that it declares. */
  readonly declares: readonly string[];
  /** The variables that it reads. */
  readonly reads: readonly string[];
  /** The options in braces that end its call, if any do. */
  readonly options?: Options;
}

/** An object literal that ends a call, or the place for one. */
export interface Options {
  /** From just past the argument before it, to just past its closing brace. */
  readonly start: number;
  readonly end: number;
  /** Each property's whole text, such as `x: 2`, by its name. */
  readonly properties: ReadonlyMap<string, string>;
}

/** The top-level statements of the function passed to `scenario()`. */
export interface Outline {
  readonly source: string;
  /** Just inside the function's opening brace. */
  readonly start: number;
  readonly statements: readonly Statement[];
  /** The options of `scenario()`. Undefined if they are not written out in place. */
  readonly options?: Options;
}

const INDENT = "  ";

/**
 * Undefined if there is no such function. The outline's source takes the game and all `seats` players from the
 * table, since an added line may need them. Throws a ScriptError if the source can't be read.
 */
export function outlineOf(text: string, seats: number = 2): Outline | undefined {
  const source = cleanSource(text);
  const script = parseScript(source);
  const play = playFunctions(script.program).at(-1);
  if (play?.body.type !== "BlockStatement") return undefined;
  const sourceOffset = offsetMapper(source, script);
  const outer = script.program.body.flatMap(namesDeclared);
  const wanted = ["game", ...PLAYERS.slice(0, seats)].filter((name) => !outer.includes(name));
  const completed = withNames(source, wanted, play, sourceOffset);
  if (completed !== source) return outlineOf(completed, seats);

  const { body } = play;
  const endBefore = (end: number, following: number): number => {
    const restOfLine = /[ \t]*(\/\/.*)?\n/y;
    restOfLine.lastIndex = end;
    if (restOfLine.test(script.code)) return source.indexOf("\n", sourceOffset(end - 1));
    return source.slice(0, sourceOffset(following)).trimEnd().length;
  };
  const startOf = (index: number): number => body.body[index]?.start ?? body.end - 1;
  const statements = body.body.map((node, index) => ({
    start: sourceOffset(node.start),
    end: endBefore(node.end, startOf(index + 1)),
    method: methodCalled(node),
    declares: namesDeclared(node),
    reads: namesRead(node),
    options: node.type === "ExpressionStatement" ? optionsOf(node.expression, source, sourceOffset) : undefined,
  }));
  const call = findNodeAround(script.program, play.start, "CallExpression")?.node as AnyNode | undefined;
  const options = call && optionsOf(call, source, sourceOffset);
  return { source, start: sourceOffset(body.start) + 1, statements, options };
}

function namesRead(node: AnyNode): string[] {
  const names: string[] = [];
  simple(node, { Identifier: ({ name }): void => void names.push(name) });
  return names;
}

function optionsOf(call: AnyNode, source: string, sourceOffset: (offset: number) => number): Options | undefined {
  if (call.type !== "CallExpression") return undefined;
  const past = ({ end }: AnyNode): number => sourceOffset(end - 1) + 1;
  const [last, earlier] = call.arguments.toReversed();
  if (last && !earlier) return { start: past(last), end: past(last), properties: new Map() };
  if (!earlier || last?.type !== "ObjectExpression") return undefined;
  const properties = last.properties.map((part): [string, string] => {
    const text = source.slice(sourceOffset(part.start), past(part));
    return [part.type === "Property" ? nameOf(part.key) : text, text];
  });
  return { start: past(earlier), end: past(last), properties: new Map(properties) };
}

/** The source with some of these options given new values, or with undefined taken out. */
export function withOptions(
  source: string,
  { start, end, properties }: Options,
  values: Readonly<Record<string, string | undefined>>,
): string {
  const kept = [...properties].flatMap(([name, text]) => (Object.hasOwn(values, name) ? [] : [text]));
  const added = Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`${name}: ${value}`]));
  const all = [...kept, ...added];
  return source.slice(0, start) + (all.length > 0 ? `, { ${all.join(", ")} }` : "") + source.slice(end);
}

function methodCalled(node: AnyNode): string {
  if (node.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return "";
  const { callee } = node.expression;
  return callee.type === "MemberExpression" ? nameOf(callee.property) : "";
}

/** Stripping types keeps lines but not columns; this finds a token of the stripped code in the source. */
function offsetMapper(source: string, { code, mappings, lineAt }: ParsedScript): (offset: number) => number {
  const segments = decode(mappings);
  const lineStarts = [0, ...Array.from(source.matchAll(/\n/g), (match) => match.index + 1)];
  return (offset: number): number => {
    const line = lineAt(offset) - 1;
    const column = offset - code.lastIndexOf("\n", offset - 1) - 1;
    const segment = segments[line]?.findLast(([from]) => from <= column);
    return (lineStarts[line] ?? 0) + (segment?.[3] === undefined ? column : segment[3] + column - segment[0]);
  };
}

/** The source, with the function taking from the table any of these names that it lacks. */
function withNames(
  source: string,
  names: readonly string[],
  play: FunctionNode,
  sourceOffset: (offset: number) => number,
): string {
  const insert = (at: number, text: string): string => source.slice(0, at) + text + source.slice(at);
  const [table] = play.params;
  if (!table) return insert(source.indexOf("(", sourceOffset(play.start)) + 1, `{ ${names.join(", ")} }`);
  const statements = play.body.type === "BlockStatement" ? play.body.body : [];
  const taken = [...namesBound(table), ...statements.flatMap(namesDeclared)];
  const missing = names.filter((name) => !taken.includes(name));
  if (missing.length === 0) return source;
  if (table.type === "ObjectPattern") {
    const last = table.properties.at(-1);
    return last?.type === "Property"
      ? insert(sourceOffset(last.end - 1) + 1, `, ${missing.join(", ")}`)
      : insert(sourceOffset(table.start) + 1, ` ${missing.join(", ")},`);
  }
  if (table.type !== "Identifier") return source;
  return insert(sourceOffset(play.body.start) + 1, `\n${INDENT}const { ${missing.join(", ")} } = ${table.name};`);
}

/** The gap after the first `count` statements. */
export function slotAfter({ source, start, statements }: Outline, count: number): Slot {
  const previous = statements[count - 1];
  const at = previous?.end ?? start;
  const neighbour = (previous ?? statements[0])?.start ?? 0;
  const indent = /^[ \t]+$/.exec(source.slice(source.lastIndexOf("\n", neighbour) + 1, neighbour))?.[0] ?? INDENT;
  const after = source.slice(at);
  return {
    before: `${source.slice(0, at)}\n${indent}`,
    after: after.startsWith("\n") ? after : `\n${after.replace(/^[ \t]*(?=\})/, "").replace(/^[ \t]+/, indent)}`,
    statement: count + 1,
  };
}

/** The gap that statement `number`, from 1, would leave. */
export function slotInPlaceOf(outline: Outline, number: number): Slot {
  const before = outline.source.slice(0, outline.statements[number - 1]?.start);
  return { before, after: slotAfter(outline, number).after, statement: number };
}

export function withoutStatement(outline: Outline, number: number): string {
  return fill(slotInPlaceOf(outline, number), "");
}
