/** Runs a scenario script as a module, telling the runner which line is running and what its variables hold. */
import type { AnyNode, Function as FunctionNode } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { asFunctionBody, MODULE, unusedImports } from "./script-module.ts";
import {
  asScriptError,
  nameOf,
  namesBound,
  type ParsedScript,
  parseScript,
  playFunctions,
  ScriptError,
} from "./script-syntax.ts";

export { ScriptError };

export interface ScriptHooks {
  /** A statement that starts on this line is about to run. */
  enter(line: number): void;
  /**
   * The statement that starts on this line has ended, perhaps by `return` or `break`. This isn't called if it throws.
   */
  leave(line: number): void;
  /** A parameter or top-level variable of the function passed to `scenario()` has this value. Comes before `leave`. */
  bind(name: string, value: unknown): void;
  /** A loop goes round or a function is called. Throw here to end a script that runs too long. */
  tick(): void;
  /** This was thrown inside the script's own `try`, which may be about to swallow it. */
  caught?(error: unknown): void;
}

const HOOKS = "$judgecall";

/**
 * Returns the script's exports. Throws a ScriptError if it can't be read or imports anything but `api`, which it
 * knows as "judgecall". Whatever the script or a hook throws passes through unchanged.
 */
export function loadScript(source: string, api: Record<string, unknown>, hooks: ScriptHooks): Record<string, unknown> {
  const exports: Record<string, unknown> = {};
  let throwing = false;
  if (latest?.source !== source) latest = { source, module: compile(source, api) };
  latest.module(
    { exports, api },
    {
      enter: (line: number): void => hooks.enter(line),
      bind: (name: string, value: unknown): void => hooks.bind(name, value),
      tick: (): void => hooks.tick(),
      caught(error: unknown): unknown {
        hooks.caught?.(error);
        return error;
      },
      leave(line: number): void {
        if (throwing) throwing = false;
        else hooks.leave(line);
      },
      thrown(error: unknown): unknown {
        throwing = true;
        return error;
      },
    },
  );
  return exports;
}

type Module = (module: { exports: object; api: object }, hooks: object) => void;

/** A script is often run many times in a row, as when it is played with each of many cards. */
let latest: { readonly source: string; readonly module: Module } | undefined;

function compile(source: string, api: Record<string, unknown>): Module {
  const script = parseScript(source);
  try {
    refuseOutsideWorld(script, api);
    const { code, before, after } = asFunctionBody(script);
    return new Function(MODULE, HOOKS, before + instrument({ ...script, code }) + after) as Module;
  } catch (error) {
    throw asScriptError(error);
  }
}

function refuseOutsideWorld({ program, lineAt }: ParsedScript, api: Record<string, unknown>): void {
  const unused = unusedImports(program);
  full(program, (node: AnyNode): void => {
    const refusal = unused.has(node) ? undefined : refusalOf(node, api, unused);
    if (refusal) throw new ScriptError(refusal, lineAt(node.start));
  });
}

function refusalOf(node: AnyNode, api: Record<string, unknown>, unused: ReadonlySet<AnyNode>): string | undefined {
  if (node.type === "ImportExpression" || (node.type === "MetaProperty" && node.meta.name === "import")) {
    return 'A script can only import with a line such as: import { scenario } from "judgecall";';
  }
  if (node.type === "AwaitExpression" || ("async" in node && node.async)) {
    return 'A scenario runs in one go. Remove "async" and "await".';
  }
  if ("source" in node && node.source && nameOf(node.source) !== "judgecall") {
    return `A script can import only "judgecall", not ${JSON.stringify(nameOf(node.source))}.`;
  }
  for (const specifier of node.type === "ImportDeclaration" ? node.specifiers : []) {
    if (specifier.type === "ImportNamespaceSpecifier" || unused.has(specifier)) continue;
    const name = specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default";
    if (!Object.hasOwn(api, name)) return `"judgecall" has no "${name}". It has ${Object.keys(api).join(", ")}.`;
  }
  return undefined;
}

/** Text to add to the script. Where several meet, those that close come first, inner before outer. */
interface Insertion {
  readonly at: number;
  readonly order: number;
  readonly text: string;
}

function instrument({ code, program, lineAt }: ParsedScript): string {
  const insertions: Insertion[] = [];
  const wrap = (start: number, end: number, depth: number, before: string, after: string): void => {
    insertions.push({ at: start, order: depth, text: before }, { at: end, order: -depth, text: after });
  };
  const plays = playFunctions(program);
  const bindings = new Map(plays.flatMap(bindingsAfterStatements));

  fullAncestor(program, (node: AnyNode, _state: unknown, ancestors: AnyNode[]): void => {
    const depth = ancestors.length;
    const parent = ancestors.at(-2);
    if ("params" in node) {
      const calls = [`${HOOKS}.tick()`, ...(plays.includes(node) ? node.params.flatMap(namesBound).map(bindCall) : [])];
      const { body } = node;
      if (body.type !== "BlockStatement") wrap(body.start, body.end, depth + 0.5, `(${calls.join(",")},`, ")");
      else insertions.push({ at: body.start + 1, order: depth, text: `${calls.join(";")};` });
    }
    if (parent && isLoop(parent) && parent.body === node) {
      wrap(node.start, node.end, depth - 0.5, `{${HOOKS}.tick();`, "}");
    }
    if (
      (parent?.type === "TryStatement" && parent.block === node) ||
      (parent?.type === "CatchClause" && parent.body === node)
    ) {
      wrap(node.start, node.end, depth - 0.5, "{try", `catch(e){throw ${HOOKS}.caught(e)}}`);
    }
    if (!parent || !isTracked(node, parent)) return;
    const enter = `${HOOKS}.enter(${lineAt(node.start)});`;
    const leave = `${(bindings.get(node) ?? []).map((name) => `${bindCall(name)};`).join("")}${HOOKS}.leave(${lineAt(node.start)});`;
    if (node.type.endsWith("Declaration")) wrap(node.start, node.end, depth, enter, `;${leave}`);
    else if (node.type === "ExpressionStatement") wrap(node.start, node.end, depth, `{${enter}`, `;${leave}}`);
    else wrap(node.start, node.end, depth, `{${enter}try{`, `}catch(e){throw ${HOOKS}.thrown(e)}finally{${leave}}}`);
  });

  insertions.sort((a, b) => a.at - b.at || a.order - b.order);
  const pieces = insertions.map(({ at, text }, index) => code.slice(insertions[index - 1]?.at ?? 0, at) + text);
  return pieces.join("") + code.slice(insertions.at(-1)?.at ?? 0);
}

function bindCall(name: string): string {
  return `${HOOKS}.bind(${JSON.stringify(name)},${name})`;
}

/** After each statement: what it declared, and every earlier variable that it may have reassigned. */
function bindingsAfterStatements({ body }: FunctionNode): [AnyNode, string[]][] {
  const reassignable: string[] = [];
  return (body.type === "BlockStatement" ? body.body : []).map((statement): [AnyNode, string[]] => {
    if (statement.type !== "VariableDeclaration") return [statement, [...reassignable]];
    const declared = statement.declarations.flatMap(({ id }) => namesBound(id));
    if (statement.kind !== "const") reassignable.push(...declared);
    return [statement, declared];
  });
}

function isLoop(node: AnyNode): node is AnyNode & { body: AnyNode } {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}

function isTracked(node: AnyNode, parent: AnyNode): boolean {
  if (node.type.endsWith("Declaration")) {
    const runs = node.type !== "ImportDeclaration" && node.type !== "FunctionDeclaration";
    return runs && /^(Program|BlockStatement|StaticBlock|SwitchCase|SwitchStatement)$/.test(parent.type);
  }
  // A label has to stay directly on its loop.
  if (parent.type === "LabeledStatement") return false;
  return node.type.endsWith("Statement") && node.type !== "BlockStatement" && node.type !== "EmptyStatement";
}
