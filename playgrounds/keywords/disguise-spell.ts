import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Defenestrated Phantom";

export default scenario(({ game, alice, bob }) => {
  const phantom = alice.put("hand", "Defenestrated Phantom");
  const counterspell = bob.put("hand", "Counterspell");
  alice.addMana("{3}");
  bob.addMana("{U}{U}");

  alice.cast(phantom, { using: "disguise" });
  expect(
    [phantom.faceDown, phantom.manaValue, alice.manaPool],
    "For three mana instead of its cost, it is a face-down spell with mana value 0",
  ).toEqual([true, 0, ""]);
  expect(
    [phantom.name, phantom.power, phantom.toughness, phantom.colors, phantom.is("Spirit"), phantom.has("ward")],
    "The spell is a nameless, colorless, typeless 2/2 with ward",
  ).toEqual(["", 2, 2, [], false, true]);

  alice.addMana("{W}{4}");
  expectIllegal(() => alice.turnFaceUp(phantom), "116.2b", "It can't be turned face up on the stack");

  bob.cast(counterspell, { targets: [phantom] });
  game.resolveAll();
  expect(phantom.zone, "Bob counters it for just two mana").toBe("graveyard");
});
