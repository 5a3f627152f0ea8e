import { expect, scenario } from "judgecall";

export const about = "Agent of Treachery";

export const tokenOwner = scenario(({ game, alice, bob }) => {
  bob.createToken("Treasure");
  const treasure = bob.card("Treasure Token");

  alice.put("battlefield", "Agent of Treachery", { asEffect: true });
  alice.choose(treasure);
  game.resolveAll();
  expect(
    [treasure.controller, treasure.owner],
    "Alice controls the Treasure, but Bob, who created it, owns it",
  ).toEqual([alice, bob]);
});

export const indefinitely = scenario(({ game, alice, bob, carol }) => {
  const giant = bob.put("battlefield", "Hill Giant");

  const agent = alice.put("battlefield", "Agent of Treachery", { asEffect: true });
  alice.choose(giant);
  game.resolveAll();
  agent.destroy();
  game.advanceTo("precombat main", carol);
  expect(giant.controller, "Two turns later, with the Agent dead, Alice still has the Giant").toBe(alice);
  alice.concede();
  expect(giant.controller, "When she leaves the game, Bob gets it back").toBe(bob);
});

export const attachments = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  const strength = bob.put("battlefield", "Holy Strength", { attachedTo: giant });
  const collar = bob.put("battlefield", "Basilisk Collar", { attachedTo: giant });
  const bears = bob.put("battlefield", "Grizzly Bears");
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });

  alice.put("battlefield", "Agent of Treachery", { asEffect: true });
  alice.choose(giant);
  game.resolveAll();
  expect(
    [giant.controller, strength.controller, collar.controller],
    "Alice takes the Giant, and Bob still controls its Aura and Equipment",
  ).toEqual([alice, bob, bob]);

  alice.put("battlefield", "Agent of Treachery", { asEffect: true });
  alice.choose(splitter);
  game.resolveAll();
  expect([splitter.controller, splitter.attachedTo], "She takes Bonesplitter, which stays on Bob's Bears").toEqual([
    alice,
    bears,
  ]);
});

export const checkedTwice = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Agent of Treachery");
  const forest = bob.put("battlefield", "Forest", { controller: alice });
  const island = bob.put("battlefield", "Island", { controller: alice });

  game.advanceTo("end");
  expect(game.stack, "With two stolen permanents, it doesn't trigger").toHaveLength(0);

  bob.put("battlefield", "Swamp", { controller: alice });
  game.advanceTo("end", alice);
  expect(game.stack, "With three next turn, it does").toHaveLength(1);
  forest.destroy();
  game.resolve();
  expect(alice.cards("hand"), "One is destroyed in response, so Alice has only her card for the turn").toHaveLength(1);

  bob.put("battlefield", "Plains", { controller: alice });
  game.advanceTo("end", alice);
  island.destroy();
  bob.put("battlefield", "Mountain", { controller: alice });
  game.resolve();
  expect(alice.cards("hand"), "When one is swapped for another in response, she does draw three").toHaveLength(5);
});

export const untilEndOfTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Agent of Treachery");
  bob.put("battlefield", "Forest", { controller: alice });
  bob.put("battlefield", "Island", { controller: alice });
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Act of Treason"), { targets: [giant] });
  game.advanceTo("upkeep", bob);
  expect(
    [alice.cards("hand").length, giant.controller],
    "The Giant is her third in the end step, so Alice draws three before it goes back",
  ).toEqual([3, bob]);
});
