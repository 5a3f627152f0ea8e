import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../check/testing/sample-project.ts";
import * as api from "../scenario/index.ts";
import { apiReference } from "./api-reference.ts";

test("follows re-exports, and keeps signatures and comments but no bodies or internals", () => {
  const root = folderWith({
    "index.ts":
      'export type { Bell } from "./bell.ts";\n/**\n * Rings\n * it.\n */\nexport function ring(bell: Bell): void {\n  secret();\n}\n',
    "bell.ts": `/** The file. */\n\n/** A bell. */\nexport interface Bell {\n  /** In \`hertz\`. */\n  readonly pitch?: number;
  /** @internal */\n  id: number;\n}\nexport type Hidden = 1;\n`,
  });
  expect(apiReference(join(root, "index.ts"))).toEqual([
    {
      kind: "function",
      name: "ring",
      signature: "function ring(bell: Bell): void",
      description: "Rings it.",
      members: [],
    },
    {
      ...{ kind: "interface", name: "Bell", signature: "interface Bell", description: "A bell." },
      members: [{ name: "pitch", signature: "readonly pitch?: number", description: "In `hertz`." }],
    },
  ]);
});

test("describes everything that a script can import", () => {
  const entries = apiReference();
  const described = entries.filter(({ description }) => description !== "").map(({ name }) => name);
  expect(described).toEqual(expect.arrayContaining(Object.keys(api)));
  expect(entries.find(({ name }) => name === "Player")?.members.map(({ name }) => name)).toContain("put");
});
