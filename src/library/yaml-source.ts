/** Reads YAML against a schema, keeping the line that each value stands on. */
import { isMap, isNode, isScalar, LineCounter, parseDocument, type YAMLError } from "yaml";
import type { z } from "zod";
import { closestNames } from "../cards/names.ts";
import { didYouMean, type Finding } from "./finding.ts";

export type YamlPath = readonly PropertyKey[];

export interface YamlSource<Value> {
  /** Absent when there are findings. */
  readonly value: Value | undefined;
  readonly findings: readonly Finding[];
  /** The line of the value at a path, or of the nearest thing around it. */
  lineOf(path: YamlPath): number;
}

export interface YamlPlace {
  readonly file: string;
  /** How many lines of the file come before the YAML. */
  readonly linesBefore: number;
  /** Every key that the schema knows, to suggest for a misspelt one. */
  readonly keys: readonly string[];
}

export function readYaml<Value>(text: string, schema: z.ZodType<Value>, place: YamlPlace): YamlSource<Value> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: "failsafe", lineCounter, prettyErrors: false, logLevel: "error" });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + place.linesBefore;
  const lineOf = (path: YamlPath): number => {
    if (path.length === 0) return 1;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) && node.range ? lineAt(node.range[0]) : lineOf(path.slice(0, -1));
  };
  const refusal = (line: number, message: string, fix: string): YamlSource<Value> => ({
    value: undefined,
    findings: [{ file: place.file, line, message, fix }],
    lineOf,
  });

  const [error] = document.errors;
  if (error) return refusal(lineAt(error.pos[0]), `This is not valid YAML: ${error.message}.`, syntaxFix(error));
  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch (cause) {
    return refusal(1, `This is not valid YAML: ${(cause as Error).message}.`, "Quote any value that starts with *.");
  }
  const parsed = schema.safeParse(data, { reportInput: true });
  const findings = (parsed.error?.issues ?? [])
    .flatMap((issue) => explain(issue, place.keys))
    .map(({ path, message, fix }) => ({ file: place.file, line: lineOf(path), message, fix }));
  return { value: parsed.data, findings, lineOf };
}

function syntaxFix(error: YAMLError): string {
  if (error.code === "DUPLICATE_KEY") return "Remove one of the two.";
  if (error.code === "TAB_AS_INDENT") return "Indent with spaces.";
  return 'Check the indentation, and put "double quotes" around a value that has a colon or starts with a symbol.';
}

interface Explanation {
  readonly path: YamlPath;
  readonly message: string;
  readonly fix: string;
}

function explain(issue: z.core.$ZodIssue, keys: readonly string[]): Explanation[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `"${key}" is not a field here.`,
      fix: didYouMean(
        closestNames(key, keys, 1).filter((guess) => guess !== key),
        "Remove it, or check its indentation.",
      ),
    }));
  }
  const field = String(path.findLast((step) => typeof step === "string") ?? "the top level");
  if (issue.input === undefined) return [{ path, message: `"${field}" is missing.`, fix: `Add a line "${field}: …".` }];
  const message = `${JSON.stringify(issue.input)} won't do for "${field}".`;
  return [{ path, message, fix: (issue.code === "invalid_type" && SHAPE_FIXES[issue.expected]) || issue.message }];
}

const SHAPE_FIXES: Readonly<Record<string, string>> = {
  array: 'Write a list: one item a line, each starting with "  - ".',
  string: 'Write text, in "double quotes" if it has a colon or starts with a symbol.',
  object: 'Write fields, one "name: value" a line.',
};
