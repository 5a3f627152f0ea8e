import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../src/check/testing/sample-project.ts";
import { installDependencies, isInstalled } from "./dependencies.mjs";
import { isNewEnough } from "./node.mjs";
import { oneAtATime } from "./set-up.mjs";

test("knows which versions of Node will do", () => {
  const versions = ["v20.20.2", "v22.23.3", "v22.23.4", "v22.24.0", "v23.11.0", "v24.0.0\n", "v26.1.0", ""];
  expect(versions.filter(isNewEnough)).toEqual(["v22.23.4", "v22.24.0", "v24.0.0\n", "v26.1.0"]);
});

test("the dependencies count as installed until the lock file or the Node changes", () => {
  const packages = { "": { name: "sample" } };
  const lock = (more) => JSON.stringify({ name: "sample", lockfileVersion: 3, packages, ...more });
  // A finished installation of nothing, which npm can mend without a registry.
  const root = folderWith({
    "package.json": '{"name":"sample"}',
    "package-lock.json": lock(),
    "node_modules/.package-lock.json": lock(),
    "node_modules/.keep": "",
  });
  expect(isInstalled(root, process.execPath)).toBe(false);
  installDependencies(root, process.execPath);
  writeFiles(root, { "package-lock.json": lock() });
  expect(isInstalled(root, process.execPath)).toBe(true);
  expect(isInstalled(root, join(root, "another-node"))).toBe(false);
  writeFiles(root, { "package-lock.json": lock({ version: "2.0.0" }) });
  expect(isInstalled(root, process.execPath)).toBe(false);
});

test("a set-up that was killed doesn't block the next", async () => {
  const { pid } = spawnSync(process.execPath, ["--version"]);
  expect(await oneAtATime(folderWith({ ".cache/set-up.pid": String(pid) }), () => "ran")).toBe("ran");
});

test("passes on arguments and the exit status, and takes folders from where the user stands", () => {
  const folder = folderWith({
    "show.ts": "console.log(process.argv[2] as string, process.env.JUDGECALL_DATA); process.exit(3);",
  });
  const env = { ...process.env, INIT_CWD: folder, JUDGECALL_DATA: "data" };
  const words = ["scripts/launch.mjs", join(folder, "show.ts"), "two words"];
  expect(spawnSync(process.execPath, words, { env, encoding: "utf8" })).toMatchObject({
    stdout: `two words ${join(folder, "data")}\n`,
    status: 3,
  });
});
