import { expect, test } from "vitest";
import { BUDGET, brokenLinks, measureSite, overBudget } from "./built-site.ts";
import { folderWith } from "./testing/sample-project.ts";

test("finds missing files, missing anchors and links that forget the base path", () => {
  const site = folderWith({
    "index.html": `<a href="/j/rules/106/#106.7">ok</a> <a href="https://example.org/x">ok</a> <a href="rules/106/?a=1&amp;b=2">ok</a>
      <a title="a > b" href="/j/gone/">1</a> <a href=/j/rules/106/#106.8>2</a> <link href="/site.css">
      <script src="/j/lost.js">const text = '<a href="/j/not-a-link/">';</script> <a href="#nowhere">5</a>`,
    "rules/106/index.html": '<p id="106.7"><a href="../../">home</a></p><p data-id="106.8"></p>',
  });
  expect(brokenLinks(site, "/j/")).toEqual([
    "index.html: /j/gone/ leads to no file.",
    "index.html: /j/rules/106/#106.8 leads to no such anchor.",
    "index.html: /site.css is outside the base path /j/.",
    "index.html: /j/lost.js leads to no file.",
    "index.html: /j/index.html#nowhere leads to no such anchor.",
  ]);
});

test("measures a site against its budget", () => {
  const size = measureSite(folderWith({ "a.txt": "12345", "cards/x/index.html": "x".repeat(10_000) }));
  expect(size).toMatchObject({ otherFiles: 1, bytes: 10_005 });
  expect(size.medianCardPage).toBeGreaterThan(20);
  expect(overBudget(size)).toEqual([]);
  expect(overBudget({ ...size, otherFiles: BUDGET.otherFiles })).toEqual([expect.stringContaining("number of files")]);
});
