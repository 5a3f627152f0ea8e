/** Reads the results that Vitest wrote for a copy of the project. */
import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

export const RESULTS_FILE = ".cache/unit-tests.json";

interface FileResult {
  readonly name: string;
  readonly status: string;
  readonly assertionResults: readonly { readonly fullName: string; readonly status: string }[];
}

export interface FailedTest {
  /** From the project's root. */
  readonly file: string;
  /** Empty when the file failed as a whole. */
  readonly name: string;
}

function resultsIn(root: string): readonly FileResult[] {
  const path = join(root, RESULTS_FILE);
  return existsSync(path) ? (JSON.parse(readFileSync(path, "utf8")) as { testResults: FileResult[] }).testResults : [];
}

export function filesWithSkips(root: string): string[] {
  const isSkipped = ({ status }: { status: string }): boolean => status !== "passed" && status !== "failed";
  return resultsIn(root).flatMap((file) => (file.assertionResults.some(isSkipped) ? [file.name] : []));
}

export function failedTests(root: string): FailedTest[] {
  return resultsIn(root)
    .filter(({ status }) => status === "failed")
    .flatMap(({ name: path, assertionResults }) => {
      const names = assertionResults.flatMap(({ fullName, status }) => (status === "failed" ? [fullName] : []));
      return (names.length > 0 ? names : [""]).map((name) => ({ file: relative(root, path), name }));
    });
}
