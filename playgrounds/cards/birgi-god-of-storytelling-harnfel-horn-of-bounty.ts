import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Birgi, God of Storytelling // Harnfel, Horn of Bounty";

export const unplayedCardsStay = scenario(({ game, alice, bob }) => {
  const harnfel = alice.put("battlefield", "Harnfel, Horn of Bounty");
  alice.put("hand", "Island");
  const [shock, bears] = alice.setLibrary(["Shock", "Grizzly Bears", "Forest"]);

  alice.activate(harnfel);
  game.resolve();
  expect([shock.zone, bob.canLookAt(shock), bob.canLookAt(bears)], "Bob can see both exiled cards").toEqual([
    "exile",
    true,
    true,
  ]);
  game.advanceTo("upkeep", bob);
  expect([shock.zone, bears.zone], "Alice plays neither, and they are still in exile next turn").toEqual([
    "exile",
    "exile",
  ]);
});

export const usesTheStack = scenario(({ game, alice, bob }) => {
  const birgi = alice.put("battlefield", "Birgi, God of Storytelling");
  const thopter = alice.put("hand", "Ornithopter");
  const stifle = bob.put("hand", "Stifle");
  bob.addMana("{U}");

  alice.cast(thopter);
  expect([game.stack[0]?.source, alice.manaPool], "Birgi's ability waits on the stack, with no mana made yet").toEqual([
    birgi,
    "",
  ]);
  bob.cast(stifle, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  expect(alice.manaPool, "Bob counters it in response, and Alice gets nothing").toBe("");
});

export const costsAndTiming = scenario(({ game, alice, bob }) => {
  game.startAt("upkeep");
  const harnfel = alice.put("battlefield", "Harnfel, Horn of Bounty");
  alice.put("hand", "Island");
  const [bears, shock] = alice.setLibrary(["Grizzly Bears", "Shock", "Forest"]);

  alice.activate(harnfel);
  game.resolve();
  expect(alice.canCast(shock), "With no mana, Alice can't cast the exiled Shock").toBe(false);
  game.supplyMana();
  expectIllegal(() => alice.cast(bears), "302.1", "Even with mana, she can't cast the Bears in her upkeep");
  game.advanceTo("precombat main");
  alice.cast(shock, { targets: [bob] });
  expectIllegal(() => alice.cast(bears), "302.1", "In her main phase, she can't while Shock is on the stack");
  game.resolve();
  alice.cast(bears);
  expect(bears.manaSpent, "Once the stack is empty, she casts them for their two mana").toBe(2);
});

export const notTheDiscard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Rest in Peace");
  const harnfel = alice.put("battlefield", "Harnfel, Horn of Bounty");
  const bolt = alice.put("hand", "Lightning Bolt");
  const [shock] = alice.setLibrary(["Shock", "Island", "Forest"]);

  alice.activate(harnfel);
  game.resolve();
  expect([bolt.zone, alice.canCast(bolt)], "Rest in Peace exiles the discarded Bolt, but Alice can't cast it").toEqual([
    "exile",
    false,
  ]);
  expect(alice.canCast(shock), "She can cast the Shock from her library").toBe(true);
});

export const oneLand = scenario(({ game, alice }) => {
  const harnfel = alice.put("battlefield", "Harnfel, Horn of Bounty");
  alice.put("hand", "Shock");
  const [forest, island] = alice.setLibrary(["Forest", "Island", "Swamp"]);

  alice.activate(harnfel);
  game.resolve();
  alice.play(forest);
  expectIllegal(() => alice.play(island), "305.2b", "Having played the exiled Forest, Alice can't play the Island too");
  alice.put("battlefield", "Exploration");
  expect(alice.canPlay(island), "With Exploration she can").toBe(true);
});

export const harnfelLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const harnfel = alice.put("battlefield", "Harnfel, Horn of Bounty");
  alice.put("hand", "Island");
  const [shock, bolt] = alice.setLibrary(["Shock", "Lightning Bolt", "Forest"]);

  alice.activate(harnfel);
  game.resolve();
  harnfel.controller = bob;
  alice.cast(shock, { targets: [bob] });
  expect(shock.zone, "Alice casts Shock although Bob has taken Harnfel").toBe("stack");
  harnfel.destroy();
  alice.cast(bolt, { targets: [bob] });
  expect(bolt.zone, "She casts the Bolt although Harnfel is gone").toBe("stack");
});

export const boastNeedsAnAttack = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Birgi, God of Storytelling");
  const pup = alice.put("battlefield", "Fearless Pup");

  expect(alice.canActivate(pup), "The Pup can't boast before it attacks").toBe(false);
  alice.attack(pup);
  alice.activate(pup);
  alice.activate(pup);
  game.resolveAll();
  expect(pup.power, "After attacking, it boasts twice").toBe(5);
});
