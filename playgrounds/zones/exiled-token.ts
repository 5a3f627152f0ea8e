import { expect, scenario } from "judgecall";

export const about = "Banishing Light";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const token = bob.put("battlefield", "Grizzly Bears", { token: true });
  const light = alice.put("hand", "Banishing Light");
  const disenchant = bob.put("hand", "Disenchant");

  alice.cast(light);
  game.resolveAll();
  expect(token.exists, "The exiled token ceases to exist").toBe(false);

  bob.cast(disenchant, { targets: [light] });
  game.resolveAll();
  expect(bob.cards("battlefield"), "Nothing returns when Banishing Light leaves").toEqual([]);
});
