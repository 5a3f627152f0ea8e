import { expect, scenario } from "judgecall";

export const about = "Rift Bolt";

export default scenario(({ game, alice, bob }) => {
  const bolt = alice.put("hand", "Rift Bolt");
  const counterspell = bob.put("hand", "Counterspell");
  alice.addMana("{R}");

  alice.use(bolt, "suspend");
  game.advanceTo("precombat main", bob);
  expect(bolt.counters("time"), "Bob's upkeep removes nothing").toBe(1);

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(
    [bolt.counters("time"), game.stack[0]?.kind],
    "In Alice's upkeep a trigger removes the counter, which sets off another",
  ).toEqual([0, "triggered"]);

  game.resolve();
  alice.choose(true);
  alice.choose(bob);
  expect(game.stack[0]?.targets, "She chooses its target now, as she casts it").toEqual([bob]);
  expect([bolt.zone, bolt.manaValue], "She casts it with no mana, and its mana value is still 3").toEqual(["stack", 3]);

  bob.addMana("{U}{U}");
  bob.cast(counterspell, { targets: [bolt] });
  game.resolveAll();
  expect([bolt.zone, bob.life], "Now Bob can counter it").toEqual(["graveyard", 20]);
});
