import { expect, scenario } from "judgecall";

export const about = "Fallen Shinobi";

export const usualTiming = scenario(({ game, alice, bob }) => {
  const shinobi = alice.put("battlefield", "Fallen Shinobi");
  const [divination, forest] = bob.setLibrary(["Divination", "Forest", "Wastes"]);

  alice.attack(shinobi);
  game.advanceTo("end of combat");
  expect(
    [alice.canCast(divination), alice.canPlay(forest)],
    "During combat, Alice can play neither the sorcery nor the land",
  ).toEqual([false, false]);
  game.advanceTo("postcombat main");
  expect([alice.canCast(divination), alice.canPlay(forest)], "In her main phase, she can play either").toEqual([
    true,
    true,
  ]);
  alice.play(alice.put("hand", "Radiant Fountain"));
  expect(alice.canCast(divination), "She can't cast the sorcery while a trigger is on the stack").toBe(false);
  game.resolveAll();
  expect(alice.canPlay(forest), "Having played a land, she can't play the Forest").toBe(false);
  game.advanceTo("upkeep", bob);
  expect([divination.zone, forest.zone], "Both stay in exile").toEqual(["exile", "exile"]);
});

export const leavesHand = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("battlefield", "Ornithopter");
  const shinobi = alice.put("hand", "Fallen Shinobi");

  alice.attack(thopter);
  bob.block();
  alice.activate(shinobi);
  expect(
    [alice.revealed[0], thopter.zone, shinobi.zone],
    "Alice reveals the Shinobi and returns her attacker, but it is still in her hand",
  ).toEqual(["Fallen Shinobi", "hand", "hand"]);
  bob.cast(bob.put("hand", "Funeral Charm"), { modes: [0], targets: [alice] });
  game.resolve();
  alice.choose(shinobi);
  game.resolveAll();
  expect(shinobi.zone, "Discarded in response, it stays in the graveyard").toBe("graveyard");
});

export const whenToUseIt = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shinobi = alice.put("hand", "Fallen Shinobi");

  alice.attack(bears);
  bob.block();
  expect(alice.canActivate(shinobi), "Alice could use ninjutsu in the declare blockers step").toBe(true);
  game.advanceTo("combat damage");
  expect(
    game.isLegal(() => alice.activate(shinobi)),
    "She could in the combat damage step",
  ).toBe(true);
  game.advanceTo("end of combat");
  alice.activate(shinobi);
  game.advanceTo("postcombat main");
  expect([shinobi.zone, bob.life], "She does at the end of combat, and the Shinobi deals no damage").toEqual([
    "battlefield",
    18,
  ]);
});
