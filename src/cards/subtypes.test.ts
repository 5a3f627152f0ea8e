import { expect, it } from "vitest";
import { loadReference } from "../reference/load.ts";
import { subtypesOf } from "./subtypes.ts";

const reference = loadReference();

it.skipIf(!reference.edition).each([
  ["artifact", "205.3g", "artifact types are "],
  ["enchantment", "205.3h", "enchantment types are "],
  ["land", "205.3i", "land types are "],
  ["planeswalker", "205.3j", "planeswalker types are "],
  ["spell", "205.3k", "spell types are "],
  ["creature", "205.3m", "one word long: "],
] as const)("the %s types are those of rule %s", (family, rule, lead) => {
  const list =
    reference
      .rule(rule)
      ?.text.split(lead)[1]
      ?.replace(/ \(see rule[^)]*\)/g, "")
      .split(".")[0] ?? "";
  const official = list.replaceAll("’", "'").split(/, (?:and )?/);
  expect(subtypesOf(family).filter((type) => type !== "Time Lord")).toEqual(official.sort());
});
