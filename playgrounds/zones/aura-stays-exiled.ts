import { expect, scenario } from "judgecall";

export const about = "Banishing Light";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const light = alice.put("hand", "Banishing Light");
  const shock = bob.put("hand", "Shock");
  const disenchant = bob.put("hand", "Disenchant");
  const hillGiant = alice.put("hand", "Hill Giant");

  alice.cast(light);
  game.resolveAll();
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  bob.cast(disenchant, { targets: [light] });
  game.resolveAll();
  alice.cast(hillGiant);
  game.resolveAll();
  expect(pacifism.zone, "With no creature to enchant, Pacifism stays in exile, even once one arrives").toBe("exile");
});
