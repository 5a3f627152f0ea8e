import { expect, test } from "vitest";
import { folderWith, SCENARIO } from "../check/testing/sample-project.ts";
import { openJudgecall } from "./open.ts";

test("without the data, the library advises the package's own sync command", () => {
  const { runScenario, ask } = openJudgecall({ data: folderWith({}) });
  const report = runScenario(SCENARIO);
  expect(report.message).toContain("`npx judgecall sync`");
  expect(JSON.stringify(report)).not.toContain("npm run");
  expect(() => ask(["Miller's Bell", "Miller's Ox"])).toThrow("`npx judgecall sync`");
});
