import { expect, scenario } from "judgecall";

export const about = "Living End";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grafdigger's Cage");
  const wurm = alice.put("graveyard", "Craw Wurm");
  alice.put("library", "Living End");
  const agent = alice.put("hand", "Shardless Agent");

  alice.cast(agent);
  game.resolveAll();
  alice.choose(true);
  expect(wurm.zone, "Alice cascades into Living End and gets the Wurm back, despite the Cage").toBe("battlefield");
});
