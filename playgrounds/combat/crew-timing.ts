import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears");
  const mine = alice.put("battlefield", "Sleek Schooner");
  const giant = bob.put("battlefield", "Hill Giant");
  const theirs = bob.put("battlefield", "Sleek Schooner");
  const growth = bob.put("hand", "Giant Growth");
  const boost = alice.put("hand", "Giant Growth");

  game.advanceTo("beginning of combat");
  expectIllegal(() => alice.attack(mine), "508.1a", "An uncrewed Vehicle can't be declared as an attacker");

  alice.activate(mine);
  game.resolveAll();
  bob.cast(growth, { targets: [giant] });
  game.resolveAll();
  expect(game.step, "Bob can still act between the crewing and the attack").toBe("beginning of combat");

  alice.attack(mine);
  expectIllegal(() => bob.block([theirs, mine]), "509.1a", "An uncrewed Vehicle can't be declared as a blocker");

  bob.activate(theirs);
  game.resolveAll();
  alice.cast(boost, { targets: [mine] });
  game.resolveAll();
  expect(game.step, "Alice can still act between the crewing and the block").toBe("declare attackers");

  bob.block([theirs, mine]);
  expect([mine.attacking, theirs.blocking], "Both Vehicles were crewed in time").toEqual([true, true]);
});
