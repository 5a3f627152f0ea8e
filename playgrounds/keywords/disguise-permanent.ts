import { expect, scenario } from "judgecall";

export const about = "Defenestrated Phantom";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Glorious Anthem");
  const phantom = alice.put("hand", "Defenestrated Phantom");
  const shock = bob.put("hand", "Shock");
  alice.addMana("{3}");
  bob.addMana("{R}");

  alice.cast(phantom, { using: "disguise" });
  game.resolveAll();
  expect(
    [phantom.name, phantom.manaValue, phantom.colors, phantom.is("Spirit"), phantom.power],
    "The creature is just as blank, though the Anthem makes the 2/2 bigger",
  ).toEqual(["", 0, [], false, 3]);

  bob.cast(shock, { targets: [phantom] });
  alice.addMana("{W}{4}");
  alice.turnFaceUp(phantom);
  expect(
    [phantom.faceDown, alice.manaPool],
    "In response to Shock, Alice pays the disguise cost and turns it up",
  ).toEqual([false, ""]);
  expect(
    [game.stack.length, game.priority],
    "Only Shock and the ward trigger are on the stack, and Bob had no chance to act",
  ).toEqual([2, alice]);

  game.resolveAll();
  expect(phantom.damage, "Ward had triggered, and counters the Shock").toBe(0);
});
