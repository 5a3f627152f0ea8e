import { expect, scenario } from "judgecall";

export const about = "Turn to Mist";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  const giantGrowth = bob.put("hand", "Giant Growth");
  const wrathOfGod = alice.put("hand", "Wrath of God");
  const turnToMist = bob.put("hand", "Turn to Mist");

  bob.cast(giantGrowth, { targets: [bears] });
  game.resolve();
  alice.cast(wrathOfGod);
  bob.cast(turnToMist, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("end");
  game.resolveAll();
  expect(bears.zone, "The Bears miss the Wrath and come back").toBe("battlefield");
  expect([bears.power, bears.toughness], "They are a plain 2/2, without the counter or Giant Growth").toEqual([2, 2]);
  expect(bob.cards("graveyard").includes("Holy Strength"), "Holy Strength is in the graveyard").toBe(true);
  expect([splitter.zone, splitter.attachedTo], "The Equipment was left behind").toEqual(["battlefield", undefined]);
});
