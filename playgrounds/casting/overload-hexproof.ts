import { expect, scenario } from "judgecall";

export const about = "Cyclonic Rift";

export default scenario(({ game, alice, bob }) => {
  for (let count = 0; count < 2; count++) alice.put("battlefield", "Goblin Electromancer");
  bob.put("battlefield", "Sphere of Resistance");
  const scout = bob.put("battlefield", "Gladecover Scout");
  const piledriver = bob.put("battlefield", "Goblin Piledriver");
  const rift = alice.put("hand", "Cyclonic Rift");
  alice.addMana("{U}{6}");

  alice.cast(rift, { using: "overload" });
  expect(game.stack[0]?.targets, "Overloaded, the spell has no targets").toEqual([]);
  expect(
    [alice.manaPool, rift.manaValue],
    "Seven plus one less two makes six mana, and its mana value is still 2",
  ).toEqual(["{C}", 2]);

  game.resolveAll();
  expect([scout.zone, piledriver.zone], "Hexproof and protection from blue are no help").toEqual(["hand", "hand"]);
});
