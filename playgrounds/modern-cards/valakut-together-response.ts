import { expect, scenario } from "judgecall";

export const about = "Valakut, the Molten Pinnacle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Valakut, the Molten Pinnacle");
  const old = alice.put("battlefield", "Mountain");
  for (let count = 0; count < 4; count++) alice.put("battlefield", "Mountain");
  const mountain = alice.put("hand", "Mountain");
  const boomerang = bob.put("hand", "Boomerang");

  alice.play(mountain);
  alice.choose(bob);
  bob.cast(boomerang, { targets: [old] });
  game.resolveAll();
  expect(bob.life, "With only four other Mountains left, the trigger does nothing").toBe(20);
});
