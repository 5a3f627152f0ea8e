import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Omniscience";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Omniscience");
  const blaze = alice.put("hand", "Blaze");

  expectIllegal(
    () => alice.cast(blaze, { targets: [bob], using: "free", x: 5 }),
    "107.3b",
    "Alice can't choose 5 for a free Blaze",
  );

  alice.cast(blaze, { targets: [bob], using: "free" });
  expect(blaze.manaValue, "X is 0, so the spell's mana value is 1").toBe(1);

  game.resolveAll();
  expect(bob.life, "It deals no damage").toBe(20);
});
