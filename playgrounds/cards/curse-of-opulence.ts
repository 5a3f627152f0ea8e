import { expect, scenario } from "judgecall";

export const about = "Curse of Opulence";

export const attackerGone = scenario(({ game, alice, bob, carol }) => {
  carol.put("battlefield", "Curse of Opulence", { attachedTo: bob });
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack([bears, bob]);
  bears.destroy();
  game.resolve();
  expect(alice.cards("battlefield"), "Alice's only attacker died in response, so she gets no Gold").toEqual([]);
  expect(carol.cards("battlefield"), "Carol, who controls the Curse, still gets hers").toContain("Gold Token");
});

export const cursingYourself = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Curse of Opulence", { attachedTo: bob });
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(bears);
  game.resolve();
  expect(bob.cards("battlefield"), "Bob gets Gold from his own Curse when Alice attacks him").toContain("Gold Token");
  expect(alice.cards("battlefield"), "Alice's Bears are attacking him, so she gets Gold too").toContain("Gold Token");
});

export const goldComesTooLate = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Curse of Opulence", { attachedTo: bob });
  bob.put("battlefield", "Ghostly Prison");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const forest = alice.put("battlefield", "Forest");

  expect(alice.canAttack(bears), "With one land, Alice can't count on the Gold to pay for Ghostly Prison").toBe(false);
  const island = alice.put("battlefield", "Island");
  alice.attack(bears);
  expect(
    [forest.tapped, island.tapped, alice.cards("battlefield").includes("Gold Token")],
    "With two lands, she taps both before there is any Gold",
  ).toEqual([true, true, false]);
  game.resolve();
  expect(alice.cards("battlefield"), "The Gold arrives afterwards").toContain("Gold Token");
});

export const oneTrigger = scenario(({ game, alice, bob, carol }) => {
  const curse = carol.put("battlefield", "Curse of Opulence", { attachedTo: bob });
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack([bears, bob], [giant, bob]);
  expect(
    game.stack.map((item) => item.source),
    "Two creatures attack Bob, and the Curse triggers once",
  ).toEqual([curse]);
  game.resolve();
  expect(carol.cards("battlefield"), "Carol gets one Gold").toEqual(["Curse of Opulence", "Gold Token"]);
});

export const planeswalkerAttacked = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Curse of Opulence", { attachedTo: bob });
  const jace = bob.put("battlefield", "Jace Beleren");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack([bears, jace]);
  expect(game.stack, "The Bears attack Bob's Jace, and nothing triggers").toHaveLength(0);

  game.advanceTo("upkeep", alice);
  alice.attack([bears, bob]);
  expect(game.stack, "Next turn they attack Bob himself, and the Curse triggers").toHaveLength(1);
});
