import { expect, scenario } from "judgecall";

export const about = "Lunarch Veteran // Luminous Phantom";

export const castTransformed = scenario(({ game, alice }) => {
  game.supplyMana();
  const veteran = alice.put("graveyard", "Lunarch Veteran");

  expect(veteran.has("disturb"), "The front face has disturb").toBe(true);
  alice.cast(veteran, { using: "disturb" });
  expect(veteran.manaSpent, "Alice casts it from her graveyard for two mana, rather than its mana cost of one").toBe(2);
  expect(
    [veteran.zone, veteran.name, veteran.is("Spirit"), veteran.is("Human"), veteran.has("flying")],
    "The spell is Luminous Phantom, a flying Spirit and no Human",
  ).toEqual(["stack", "Luminous Phantom", true, false, true]);
  game.resolve();
  expect(
    [veteran.zone, veteran.transformed, veteran.has("disturb")],
    "It enters with its back face up, which has no disturb",
  ).toEqual(["battlefield", true, false]);
});

export const exiledInstead = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("graveyard", "Lunarch Veteran");
  const second = alice.put("graveyard", "Lunarch Veteran");

  alice.cast(first, { using: "disturb" });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [first] });
  game.resolve();
  expect(first.zone, "A countered Phantom is exiled").toBe("exile");
  alice.cast(second, { using: "disturb" });
  game.resolve();
  second.destroy();
  expect(second.zone, "So is one that is destroyed").toBe("exile");
});

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Sphere of Resistance");
  const first = alice.put("graveyard", "Lunarch Veteran");
  const second = alice.put("graveyard", "Lunarch Veteran");

  alice.cast(first, { using: "disturb" });
  expect(
    [first.manaSpent, first.manaValue],
    "With the Sphere's tax it costs three, and has the front face's mana value of 1",
  ).toEqual([3, 1]);
  game.resolve();
  alice.put("battlefield", "Pearl Medallion");
  alice.put("battlefield", "Pearl Medallion");
  alice.cast(second, { using: "disturb" });
  expect(second.manaSpent, "Two Medallions apply after the tax, which leaves one mana").toBe(1);
});
