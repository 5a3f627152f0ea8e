import { expect, scenario } from "judgecall";

export const about = "Everflowing Chalice";

export default scenario(({ game, alice }) => {
  const chalice = alice.put("hand", "Everflowing Chalice");
  alice.addMana("{6}");

  alice.cast(chalice, { kicked: 3 });
  game.resolveAll();
  expect(chalice.counters("charge"), "Six mana kicks the Chalice three times").toBe(3);
});
