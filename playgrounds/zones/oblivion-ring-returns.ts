import { expect, scenario } from "judgecall";

export const about = "Oblivion Ring";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm", { counters: { "+1/+1": 1 } });
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: wurm });
  bob.put("battlefield", "Holy Strength", { attachedTo: wurm });
  const ring = alice.put("hand", "Oblivion Ring");
  const disenchant = bob.put("hand", "Disenchant");

  alice.cast(ring);
  game.resolveAll();
  alice.choose(wurm);
  expect(bob.cards("graveyard"), "The exiled Wurm's Aura goes to the graveyard").toEqual(["Holy Strength"]);
  expect([splitter.zone, splitter.attachedTo], "Its Equipment stays, unattached").toEqual(["battlefield", undefined]);

  bob.cast(disenchant, { targets: [ring] });
  game.resolveAll();
  expect([wurm.zone, wurm.counters("+1/+1")], "The Wurm returns, without its counter").toEqual(["battlefield", 0]);
});
