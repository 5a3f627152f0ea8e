import { expect, scenario } from "judgecall";

export const about = "Final Fortune";

export const turnSkipped = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nexus = bob.put("battlefield", "Ugin's Nexus");

  alice.cast(alice.put("hand", "Final Fortune"));
  game.advanceTo("upkeep");
  expect(game.activePlayer, "Ugin's Nexus makes Alice skip the extra turn").toBe(bob);
  game.advanceTo("end", alice);
  game.resolveAll();
  expect(alice.lost, "She doesn't lose at the end of her next normal turn").toBe(false);
  nexus.remove();
  alice.cast(alice.put("hand", "Final Fortune"));
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.lost, "Without the Nexus, a second Final Fortune does make her lose").toBe(true);
});

export const newestTurnFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();

  alice.cast(alice.put("hand", "Time Walk"));
  game.resolve();
  bob.cast(bob.put("hand", "Final Fortune"));
  game.advanceTo("upkeep");
  expect(game.activePlayer, "Bob's Final Fortune resolved after Alice's Time Walk, so his extra turn comes first").toBe(
    bob,
  );
  bob.put("battlefield", "Platinum Angel");
  game.advanceTo("upkeep");
  expect(game.activePlayer, "He survives it thanks to Platinum Angel, and hers follows").toBe(alice);
});
