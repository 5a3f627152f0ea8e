import { expect, scenario } from "judgecall";

export const about = "Blaze";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  const blaze = alice.put("hand", "Blaze");
  alice.addMana("{R}{5}");

  alice.cast(blaze, { targets: [bob], using: "normal", x: 5 });
  expect(blaze.manaValue, "With X = 5, Blaze has mana value 6 on the stack").toBe(6);

  game.resolveAll();
  expect(bob.life, "Paid for, it deals 5").toBe(15);
});
