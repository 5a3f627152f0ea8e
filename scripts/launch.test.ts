import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../src/check/testing/sample-project.ts";
import { isInstalled } from "./dependencies.mjs";
import { isNewEnough } from "./node.mjs";
import { oneAtATime } from "./set-up.mjs";

test("knows which versions of Node will do", () => {
  const versions = ["v20.20.2", "v22.23.3", "v22.23.4", "v22.24.0", "v23.11.0", "v24.0.0\n", "v26.1.0", ""];
  expect(versions.filter(isNewEnough)).toEqual(["v22.23.4", "v22.24.0", "v24.0.0\n", "v26.1.0"]);
});

test("installs when a package is missing or another version, or this platform's native code was skipped", () => {
  const native = { version: "1.0.0", optional: true, cpu: [process.arch] };
  const packages = {
    "": {},
    "node_modules/a": { version: "2.0.0" },
    "node_modules/here": { ...native, os: [process.platform] },
    "node_modules/elsewhere": { ...native, os: ["plan9"] },
  };
  const root = folderWith({ "package-lock.json": JSON.stringify({ packages }) });
  const installedAfter = (file: string, version: string) => {
    writeFiles(root, { [`node_modules/${file}`]: JSON.stringify({ version }) });
    return isInstalled(root);
  };
  expect(installedAfter("a/package.json", "2.0.0")).toBe(false);
  expect(installedAfter(".package-lock.json", "")).toBe(false);
  expect(installedAfter("here/package.json", "1.0.0")).toBe(true);
  expect(installedAfter("a/package.json", "1.9.0")).toBe(false);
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
