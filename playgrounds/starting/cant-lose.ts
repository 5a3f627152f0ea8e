import { expect, scenario } from "judgecall";

export const about = "Platinum Angel";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Platinum Angel");
  const bolt = bob.put("hand", "Lightning Bolt");
  const disenchant = bob.put("hand", "Disenchant");

  alice.life = 1;
  bob.cast(bolt, { targets: [alice] });
  game.resolveAll();
  expect([alice.life, alice.lost], "Alice plays on at -2").toEqual([-2, false]);

  bob.cast(disenchant, { targets: [angel] });
  game.resolveAll();
  expect(alice.lost, "She loses as soon as the Angel is gone").toBe(true);
});
