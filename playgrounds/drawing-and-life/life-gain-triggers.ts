import { expect, scenario } from "judgecall";

export const about = "Ajani's Pridemate";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const pridemate = alice.put("battlefield", "Ajani's Pridemate");
  const child = alice.put("battlefield", "Child of Night");
  const nighthawk = alice.put("battlefield", "Vampire Nighthawk");
  const mercy = alice.put("hand", "Angel's Mercy");

  alice.cast(mercy);
  game.resolveAll();
  expect(pridemate.counters("+1/+1"), "Seven life is one trigger").toBe(1);

  alice.attack(child, nighthawk);
  game.advanceTo("postcombat main");
  expect(pridemate.counters("+1/+1"), "Two lifelinkers are two more").toBe(3);
});
