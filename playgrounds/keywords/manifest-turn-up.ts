import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Soul Summons";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Glorious Anthem");
  const angel = alice.put("library", "Serra Angel");
  const summons = alice.put("hand", "Soul Summons");
  const shock = bob.put("hand", "Shock");
  alice.addMana("{W}{1}");
  bob.addMana("{R}");

  alice.cast(summons);
  game.resolveAll();
  expect(
    [angel.name, angel.manaValue, angel.colors, angel.is("Angel"), angel.has("flying")],
    "The manifested card has no name, cost, color, creature type or ability",
  ).toEqual(["", 0, [], false, false]);
  expect([angel.power, angel.toughness], "It is a 2/2, which the Anthem makes 3/3").toEqual([3, 3]);

  bob.cast(shock, { targets: [angel] });
  alice.addMana("{W}{W}{3}");
  alice.turnFaceUp(angel);
  expect([angel.name, alice.manaPool], "In response to Shock, Alice turns it up for its mana cost").toEqual([
    "Serra Angel",
    "",
  ]);
  expect([game.stack.length, game.priority], "That used no stack, and Bob had no chance to act").toEqual([1, alice]);

  game.resolveAll();
  game.supplyMana();
  const ring = alice.put("library", "Sol Ring");
  const second = alice.put("hand", "Soul Summons");
  alice.put("battlefield", "March of the Machines");

  alice.cast(second);
  game.resolveAll();
  expectIllegal(
    () => alice.turnFaceUp(ring),
    "701.40b",
    "An artifact card can't be turned up, even if an effect would make it a creature",
  );
});
