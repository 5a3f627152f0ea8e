import { expect, scenario } from "judgecall";

export const about = "Slaying Fire";

export default scenario(({ game, alice, bob }) => {
  const fire = alice.put("hand", "Slaying Fire");
  const twincast = bob.put("hand", "Twincast");

  alice.addMana("{R}{R}{R}");
  alice.cast(fire, { targets: [bob] });
  bob.addMana("{U}{U}");
  bob.cast(twincast, { targets: [fire] });
  game.resolveAll();
  bob.choose(alice);
  expect(bob.life, "Paid with three red mana, Slaying Fire deals 4").toBe(16);
  expect(alice.life, "The copy had no mana spent on it, and deals 3").toBe(17);
});
