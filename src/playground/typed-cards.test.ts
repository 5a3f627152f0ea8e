import { expect, it } from "vitest";
import { wordsOf } from "./downloads/layout.ts";
import { readingsOf } from "./typed-cards.ts";

const NAMES = ["Thunder Dart", "Grove", "Grove Keeper", "Ana, the Wise", "Treasure Hunt", "Goblin Cook"];
const suggest = async (typed) =>
  NAMES.filter((name) => wordsOf(typed).every((word) => wordsOf(name).some((own) => own.startsWith(word)))).map(
    (name) => [name, true],
  );

it.each([
  ["dart", ["1 Thunder Dart card"]],
  ["3 groves", ["3 Grove card"]],
  ["grove x4, 2x dart", ["4 Grove card", "2 Thunder Dart card"]],
  ["ana, the wise, dart", ["1 Ana, the Wise card", "1 Thunder Dart card"]],
  ["\uFEFFDeck\r\n4 Grove (ABC) 274\r\n\r\n1 Nonesuch\r\n", ["4 Grove card", "1 Nonesuch unknown"]],
  ["2 treasures", ["2 Treasure token"]],
  ["goblin", ["1 Goblin Cook card"]],
  ["goblin token", ["1 1/1 red Goblin token"]],
  ["2/2 zombie", ["1 2/2 black Zombie token"]],
  ["3 7/7 green ooze with trample", ["3 7/7 green Ooze with trample token"]],
  ["0/1", ["1 0/1 colorless token"]],
])("reads %j", async (text, wanted) => {
  const [likeliest] = await readingsOf(text, suggest);
  expect(likeliest.map(({ count, name, kind }) => `${count} ${name} ${kind}`)).toEqual(wanted);
});
