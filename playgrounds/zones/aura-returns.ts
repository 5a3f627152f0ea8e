import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Banishing Light";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const mongoose = alice.put("battlefield", "Nimble Mongoose");
  const ring = alice.put("battlefield", "Sol Ring");
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const light = alice.put("hand", "Banishing Light");
  const disenchant = bob.put("hand", "Disenchant");

  alice.cast(light);
  game.resolveAll();
  bob.cast(disenchant, { targets: [light] });
  game.resolveAll();
  expect(game.question?.player, "Pacifism's owner chooses what it will enchant").toBe(bob);
  expectIllegal(() => bob.choose(ring), "303.4f", "It must still be a creature");
  bob.choose(mongoose);
  expect(pacifism.attachedTo, "It goes on the Mongoose in spite of shroud").toBe(mongoose);
});
