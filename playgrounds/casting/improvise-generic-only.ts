import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Reverse Engineer";

export default scenario(({ game, alice, bob }) => {
  const thopters = Array.from({ length: 4 }, () => alice.put("battlefield", "Ornithopter"));
  const spare = Array.from({ length: 3 }, () => alice.put("battlefield", "Ornithopter"));
  bob.put("battlefield", "Sphere of Resistance");
  const engineer = alice.put("hand", "Reverse Engineer");
  const leak = bob.put("hand", "Mana Leak");
  bob.addMana("{U}{2}");
  alice.addMana("{U}");

  expectIllegal(
    () => alice.cast(engineer, { helpers: [...thopters, ...spare.slice(0, 1)] }),
    "702.126a",
    "An artifact can't stand in for the second blue mana",
  );

  alice.addMana("{U}");
  alice.cast(engineer, { helpers: thopters });
  expect(engineer.zone, "Four artifacts pay the three generic mana and the Sphere's tax").toBe("stack");

  bob.cast(leak, { targets: [engineer] });
  game.resolveAll();
  expect([engineer.zone, alice.cards("hand")], "Three untapped artifacts can't pay for Mana Leak").toEqual([
    "graveyard",
    [],
  ]);

  game.advanceTo("precombat main", alice);
  alice.put("battlefield", "Lier, Disciple of the Drowned");
  alice.put("battlefield", "Goblin Electromancer");
  alice.addMana("{U}{U}");
  alice.cast(engineer, { using: "flashback", helpers: spare });
  expect(
    engineer.zone,
    "Three artifacts pay a flashback cost's three generic mana, plus the tax, less a discount",
  ).toBe("stack");
});
