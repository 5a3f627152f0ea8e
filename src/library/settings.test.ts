import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

test("a base path may be written with or without its slashes, or as part of the site's address", () => {
  for (const base of ["judgecall", "/judgecall", "/judgecall//"]) {
    expect(readSettings({ JUDGECALL_BASE: base }).base).toBe("/judgecall/");
  }
  expect(readSettings({})).toMatchObject({ base: "/", site: undefined, outDir: "dist" });
  expect(readSettings({ JUDGECALL_SITE: "https://example.org/j" })).toMatchObject({
    site: "https://example.org",
    base: "/j/",
  });
});

test("a repository's clone address will do", () => {
  expect(readSettings({ JUDGECALL_REPOSITORY: "https://example.org/a/b.git" }).repository).toBe(
    "https://example.org/a/b",
  );
});

test("a bad setting is refused by name", () => {
  expect(() => readSettings({ JUDGECALL_SITE: "example.org" })).toThrow("JUDGECALL_SITE");
  expect(() => readSettings({ JUDGECALL_BASE: "https://example.org/" })).toThrow("JUDGECALL_BASE");
});
