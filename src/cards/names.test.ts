import { expect, test } from "vitest";
import { closestNames, editDistance, foldName, slugOf } from "./names.ts";

test("case, accents, apostrophes and spacing don't tell names apart, but commas do", () => {
  expect(foldName("  LIM-DÛL’S   Vault ")).toBe(foldName("lim-duls vault"));
  expect(foldName("Æther Vial")).toBe(foldName("Aether Vial"));
  expect(foldName("Fire/Ice")).toBe(foldName("Fire // Ice"));
  expect(foldName("Lava, Axe")).not.toBe(foldName("Lava Axe"));
});

test.each([
  ["Vanquisher's Banner", "vanquishers-banner"],
  ["Fire // Ice", "fire-ice"],
  ["_____", "blank"],
  ["../..", "unnamed"],
])("the slug of %s is %s", (name, slug) => expect(slugOf(name)).toBe(slug));

test("a swap of neighbours is one edit", () => {
  expect(editDistance("clone", "clnoe", 3)).toBe(1);
  expect(editDistance("kitten", "sitting", 3)).toBe(3);
  expect(editDistance("kitten", "sitting", 1)).toBe(2);
});

test("suggestions are misspellings first, then parts of names, and never far-fetched", () => {
  const names = ["Exotic Orchard", "Forbidden Orchard", "Fire // Ice", "Fog", "Frog Tongue"];
  expect(closestNames("exotic orchid", names)).toEqual(["Exotic Orchard"]);
  expect(closestNames("frog", names)).toEqual(["Fog", "Frog Tongue"]);
  expect(closestNames("fyre", names)).toEqual(["Fire // Ice"]);
  expect(closestNames("orchard", names, 1)).toEqual(["Exotic Orchard"]);
  expect(closestNames("zzzz", names)).toEqual([]);
});
