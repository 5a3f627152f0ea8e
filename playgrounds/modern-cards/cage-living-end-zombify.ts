import { expect, scenario } from "judgecall";

export const about = "Grafdigger's Cage";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grafdigger's Cage");
  const wurm = alice.put("graveyard", "Craw Wurm");
  const zombify = alice.put("hand", "Zombify");

  alice.cast(zombify, { targets: [wurm] });
  game.resolveAll();
  expect(wurm.zone, "Zombify can't return the Wurm").toBe("graveyard");
});
