import { expect, it } from "vitest";
import { cardNameBeingTyped, importsOffered, stringBeingTyped } from "./typing.ts";

it.each([
  ['alice.put("hand", "Vanquisher\'s B', "Vanquisher's B"],
  ["bob.put('exile', '", ""],
  ['export const about = ["A", "Lla', "Lla"],
  ['alice.put("ha', undefined],
  ['alice.put("hand", "Island", ', undefined],
  ['expect(1, "Alice', undefined],
])("finds the card name at the end of %s", (line, typed) => expect(cardNameBeingTyped(line)?.typed).toBe(typed));

it.each([
  ['alice.put("gra', "gra"],
  ['game.advanceTo("end of', "end of"],
  [`alice.put("hand", "Urza's Saga", { position: "`, ""],
  ['alice.put("hand"', undefined],
])("finds the open string at the end of %s", (line, typed) => expect(stringBeingTyped(line)?.typed).toBe(typed));

it("offers to import what a script lacks", () => {
  const source = '// Mine\nimport { expect, scenario } from "judgecall";';
  const edited = importsOffered(source).map(
    ({ offset, text }) => source.slice(0, offset) + text + source.slice(offset),
  );
  expect(edited).toEqual([source.replace("{", "{ expectIllegal,"), source.replace("{", "{ defineCard,")]);
});
