import { expect, scenario } from "judgecall";

export const about = "Spellskite";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elf = alice.put("battlefield", "Glistener Elf");
  const growth = alice.put("hand", "Giant Growth");
  const skite = bob.put("battlefield", "Spellskite");

  alice.cast(growth, { targets: [elf] });
  bob.activate(skite, { targets: [growth] });
  game.resolveAll();
  expect(skite.power, "Spellskite gets Alice's Giant Growth").toBe(3);
});
