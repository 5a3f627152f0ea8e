import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { findingsSince } from "./base-commit.ts";
import { folderWith, writeFiles } from "./testing/sample-project.ts";

/** A repository whose committed check prints one problem, and whose working copy's check prints none. */
function repository(): string {
  const root = folderWith({ "src/cli/check.ts": 'console.log("a.mdx:3  Errata broke it. Mend it.");' });
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const words of [["init"], ["add", "."], [...identity, "commit", "-m", "Start"]]) {
    execFileSync("git", words, { cwd: root, stdio: "pipe" });
  }
  writeFiles(root, { "src/cli/check.ts": "" });
  return root;
}

test("a change answers only for the problems that it brought, wherever the old ones have moved", () => {
  const old = { file: "a.mdx", line: 9, message: "Errata broke it.", fix: "Mend it." };
  const own = [
    { ...old, message: "A claim is false." },
    { ...old, file: "b.mdx" },
  ];
  const upstream = { ...old, file: "b.mdx", message: "The rule moved.", upstream: true };
  expect(findingsSince(repository(), "HEAD", [old, ...own, upstream])).toEqual(own);
});

test("a commit that doesn't exist is an error, and not a pass", () => {
  expect(() => findingsSince(repository(), "--nowhere", [])).toThrow('Git knows no commit "--nowhere"');
});
