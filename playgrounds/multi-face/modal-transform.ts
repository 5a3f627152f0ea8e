import { expect, scenario } from "judgecall";

export const about = "Moonmist";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const rogue = alice.put("battlefield", "Blackbloom Rogue");
  const cleric = alice.put("battlefield", "Selfless Glyphweaver");
  const moonmist = alice.put("hand", "Moonmist");

  alice.cast(moonmist);
  game.resolveAll();
  expect(rogue.name, "The modal card transforms").toBe("Blackbloom Bog");
  expect(cleric.name, "One with a sorcery on its back stays as it is").toBe("Selfless Glyphweaver");
});
