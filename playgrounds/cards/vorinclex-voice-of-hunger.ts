import { expect, scenario } from "judgecall";

export const about = "Vorinclex, Voice of Hunger";

export const leavesAfterTriggering = scenario(({ game, alice, bob }) => {
  const vorinclex = alice.put("battlefield", "Vorinclex, Voice of Hunger");
  const island = bob.put("battlefield", "Island");

  bob.cast(bob.put("hand", "Unsummon"), { targets: [vorinclex] });
  vorinclex.destroy();
  game.advanceTo("upkeep", bob);
  expect(
    [vorinclex.zone, island.tapped],
    "Vorinclex died with the trigger on the stack, and Bob's Island still doesn't untap",
  ).toEqual(["graveyard", true]);
});

export const twoTypes = scenario(({ game, alice }) => {
  alice.put("battlefield", "Vorinclex, Voice of Hunger");
  const chamber = alice.put("battlefield", "Simic Growth Chamber");

  alice.activate(chamber);
  expect(game.question?.options, "Alice chooses between blue and green").toEqual(["U", "G"]);
  alice.choose("U");
  expect(alice.manaPool, "She gets just one extra mana").toBe("{U}{U}{G}");
});
