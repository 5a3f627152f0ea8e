import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Cloudshift";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const cloudshift = alice.put("hand", "Cloudshift");

  alice.cast(cloudshift, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, bears.counters("+1/+1")], "The Bears return without their counters").toEqual(["battlefield", 0]);
  expect(bob.cards("graveyard"), "Pacifism goes to its owner's graveyard").toEqual(["Pacifism"]);
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays on the battlefield, unattached").toEqual([
    "battlefield",
    undefined,
  ]);
  expectIllegal(() => alice.attack(bears), "302.6", "As a new creature, the Bears can't attack this turn");
});
