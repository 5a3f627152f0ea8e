import { expect, scenario } from "judgecall";

export const about = "Gluttonous Guest";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Gluttonous Guest");
  const atog = alice.put("battlefield", "Atog");
  const blood = alice.put("battlefield", "Blood", { token: true });
  const change = alice.put("hand", "Majestic Metamorphosis");

  alice.cast(change, { targets: [blood] });
  game.resolveAll();
  expect(blood.is("Angel"), "The token has gained another subtype").toBe(true);

  alice.activate(atog);
  game.resolveAll();
  expect(alice.life, "It still counts as a Blood token").toBe(21);
});
