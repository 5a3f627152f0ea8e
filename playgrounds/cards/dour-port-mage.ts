import { expect, scenario } from "judgecall";

export const about = "Dour Port-Mage";

export const anyOtherZone = scenario(({ game, alice }) => {
  alice.put("battlefield", "Dour Port-Mage");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const angel = alice.put("battlefield", "Serra Angel");
  const lions = alice.put("battlefield", "Savannah Lions");

  lions.destroy();
  expect(game.stack, "A death doesn't trigger it").toHaveLength(0);
  bears.moveTo("hand", { asEffect: true });
  giant.moveTo("library", { asEffect: true });
  angel.moveTo("exile", { asEffect: true });
  expect(game.stack, "Going to the hand, the library and exile each do").toHaveLength(3);
});

export const leavesWithThem = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Dour Port-Mage");
  alice.put("battlefield", "Grizzly Bears");
  const evacuation = bob.put("hand", "Evacuation");

  bob.cast(evacuation);
  game.resolveAll();
  expect(alice.cards("hand"), "Both creatures are returned together, and Alice draws").toEqual([
    "Dour Port-Mage",
    "Grizzly Bears",
    "Wastes",
  ]);
});
