import { expect, scenario } from "judgecall";

export const about = "Sol Ring";

export default scenario(({ alice }) => {
  const ring = alice.put("battlefield", "Sol Ring");
  const seer = alice.put("hand", "Thought-Knot Seer");

  alice.addMana("{G}{G}{G}{G}");
  ring.tapped = true;
  expect(alice.canCast(seer), "Four green mana can't pay {3}{C}").toBe(false);

  ring.tapped = false;
  expect(alice.canCast(seer), "Sol Ring supplies the colorless mana").toBe(true);
});
