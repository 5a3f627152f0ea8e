import { expect, scenario } from "judgecall";

export const about = "Vorinclex, Monstrous Raider";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Vorinclex, Monstrous Raider");
  const forest = alice.put("battlefield", "Forest");
  const island = alice.put("battlefield", "Island");
  const garruk = alice.put("hand", "Garruk Wildspeaker");

  alice.cast(garruk);
  game.resolveAll();
  alice.activate(garruk, { ability: 0, targets: [forest, island] });
  expect(garruk.counters("loyalty"), "With Vorinclex, Garruk enters with six and his +1 adds two").toBe(8);
});
