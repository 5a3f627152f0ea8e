import { expect, it } from "vitest";
import { cardNameBeingTyped } from "./card-argument.ts";

it.each([
  ['alice.put("hand", "Vanquisher\'s B', "Vanquisher's B"],
  ["bob.put('exile', '", ""],
  ['export const about = ["A", "Lla', "Lla"],
  ['alice.put("ha', undefined],
  ['alice.put("hand", "Island", ', undefined],
  ['expect(1, "Alice', undefined],
])("finds the card name at the end of %s", (line, typed) => expect(cardNameBeingTyped(line)?.typed).toBe(typed));
