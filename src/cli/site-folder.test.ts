import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../check/testing/sample-project.ts";
import { prepareSiteFolder, replaceSite } from "./site-folder.ts";

const OLD_SITE = { "index.html": "old", "gone/index.html": "old", "_astro/a.js": "old" };

test("a new site replaces all of the old one but its repository, through a link too", () => {
  const out = join(folderWith({}), "link");
  symlinkSync(folderWith({ ...OLD_SITE, ".git/HEAD": "kept", ".judgecall-incoming/left.html": "" }), out);
  prepareSiteFolder(out);
  replaceSite(folderWith({ "index.html": "new", "_astro/b.js": "new" }), out);
  expect(readdirSync(out).sort()).toEqual([".git", "_astro", "index.html"]);
  expect(readdirSync(join(out, "_astro"))).toEqual(["b.js"]);
  expect(readFileSync(join(out, "index.html"), "utf8")).toBe("new");
  expect(lstatSync(out).isSymbolicLink()).toBe(true);
});

test("a folder that holds something else is refused", () => {
  expect(() => prepareSiteFolder(folderWith({ "thesis.txt": "" }))).toThrow(/would delete/);
});

test("a build that fails leaves the last site in place", () => {
  const out = folderWith(OLD_SITE);
  const env = { ...process.env, JUDGECALL_OUT: out, JUDGECALL_DATA: folderWith({ "rules/2031-01-01.json": "{" }) };
  const { status, stderr } = spawnSync(process.execPath, ["src/cli/build.ts"], { env, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/damaged.*is as it was/s)]);
  expect(readdirSync(out).sort()).toEqual(["_astro", "gone", "index.html"]);
  expect(readFileSync(join(out, "index.html"), "utf8")).toBe("old");
});
