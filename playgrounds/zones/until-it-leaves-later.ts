import { expect, scenario } from "judgecall";

export const about = "Banishing Light";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  const giantGrowth = bob.put("hand", "Giant Growth");
  const light = alice.put("hand", "Banishing Light");
  const disenchant = bob.put("hand", "Disenchant");

  bob.cast(giantGrowth, { targets: [bears] });
  game.resolve();
  alice.cast(light);
  game.resolveAll();
  alice.choose(bears);
  expect(bob.cards("graveyard").includes("Holy Strength"), "The Aura on the exiled Bears goes to the graveyard").toBe(
    true,
  );
  expect([splitter.zone, splitter.attachedTo], "Their Equipment stays, unattached").toEqual(["battlefield", undefined]);

  bob.cast(disenchant, { targets: [light] });
  game.resolve();
  expect([bears.zone, bears.counters("+1/+1")], "The Bears return at once, without their counter").toEqual([
    "battlefield",
    0,
  ]);
  expect([bears.power, bears.toughness], "They are a new object, so Giant Growth no longer applies").toEqual([2, 2]);
});
