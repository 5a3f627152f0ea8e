import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Sudden Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stalker = bob.put("battlefield", "Glacial Stalker", { faceDown: true });
  const forest = bob.put("battlefield", "Forest");
  const pinger = bob.put("battlefield", "Prodigal Sorcerer");
  const growth = bob.put("hand", "Giant Growth");
  const sudden = alice.put("hand", "Sudden Shock");

  alice.cast(sudden, { targets: [stalker] });
  expectIllegal(() => bob.cast(growth, { targets: [stalker] }), "702.61a", "Bob can't cast a spell");
  expectIllegal(() => bob.activate(pinger, { targets: [alice] }), "702.61a", "He can't activate an ordinary ability");

  bob.activate(forest);
  expect([game.priority, bob.manaPool], "He has priority, and can make mana").toEqual([bob, "{G}"]);

  bob.turnFaceUp(stalker);
  game.resolveAll();
  expect([stalker.faceDown, stalker.zone], "He turns up his morph, and it survives").toEqual([false, "battlefield"]);
});
