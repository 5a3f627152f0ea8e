/** Finds the rules that the engine's tests name at the start of their titles. No test is run. */
import { join } from "node:path";
import { type AnyNode, type CallExpression, parse } from "acorn";
import { ancestor } from "acorn-walk";
import { transform } from "sucrase";
import { filesIn, readText } from "../files.ts";
import type { Finding } from "../finding.ts";

/** One rule that one test names. */
export interface Naming {
  readonly rule: string;
  /** Which of the rule's worked examples the test plays, counted from 1. */
  readonly example: number | undefined;
  readonly file: string;
  readonly line: number;
}

export interface Namings {
  readonly namings: readonly Naming[];
  readonly findings: readonly Finding[];
}

const TESTED_FOLDERS = ["src/core", "src/scenario", "src/oracle", "src/cards"];
/** Each number follows the one before it, as in "702.9b, 613.5 example 2: the sentence". */
const NAMED = /(?:^|, )(\d{3}\.\d+[a-z]{0,2})(?: (example)(?: (\d+))?)?(?=[,: ])/gy;
const TESTS = ["test", "it", "testWithMana"];
/** A test or a group that is marked with one of these doesn't show that anything works. */
const NEVER_PASSES = ["skip", "todo", "fails"];

/** The words of a callee: "it" and "each" for `it.each(rows)`. */
function wordsOf(node: AnyNode): string[] {
  if (node.type === "Identifier") return [node.name];
  if (node.type === "CallExpression") return wordsOf(node.callee);
  return node.type === "MemberExpression" ? [...wordsOf(node.object), ...wordsOf(node.property)] : [];
}

function isSwitchedOff(node: AnyNode): boolean {
  const [first = "", ...marks] = node.type === "CallExpression" ? wordsOf(node) : [];
  return [...TESTS, "describe"].includes(first) && marks.some((mark) => NEVER_PASSES.includes(mark));
}

/** As much of a test's title as is written out, before anything that is computed. */
function titleOf({ callee, arguments: [title] }: CallExpression): string {
  if (!TESTS.includes(wordsOf(callee)[0] ?? "")) return "";
  if (title?.type === "TemplateLiteral") return title.quasis[0]?.value.raw ?? "";
  return title?.type === "Literal" ? String(title.value) : "";
}

export function parseNamings(file: string, source: string): Namings {
  const namings: Naming[] = [];
  if (!/["'`]\d{3}\.\d/.test(source)) return { namings, findings: [] };
  let program: AnyNode;
  try {
    // Sucrase removes the types and keeps every line where it was.
    const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
    program = parse(code, { ecmaVersion: "latest", sourceType: "module", locations: true });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const message = `The titles of these tests can't be read: ${error.message}.`;
    return { namings, findings: [{ file, line: 1, message, fix: "Mend the file's syntax." }] };
  }
  ancestor(program, {
    CallExpression(call, _state, ancestors): void {
      for (const [, rule = "", example, which = "1"] of titleOf(call).matchAll(NAMED)) {
        if (ancestors.some(isSwitchedOff)) return;
        namings.push({ rule, example: example ? Number(which) : undefined, file, line: call.loc?.start.line ?? 1 });
      }
    },
  });
  return { namings, findings: [] };
}

export function readNamings(root: string): Namings {
  const files = TESTED_FOLDERS.flatMap((folder) => filesIn(root, folder))
    .filter((file) => file.endsWith(".test.ts"))
    .map((file) => parseNamings(file, readText(join(root, file))));
  return { namings: files.flatMap(({ namings }) => namings), findings: files.flatMap(({ findings }) => findings) };
}
