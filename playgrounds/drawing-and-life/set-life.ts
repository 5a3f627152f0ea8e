import { expect, scenario } from "judgecall";

export const about = "Ajani's Pridemate";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const pridemate = alice.put("battlefield", "Ajani's Pridemate");
  const wind = alice.put("hand", "Blessed Wind");

  alice.life = 5;
  alice.cast(wind, { targets: [alice] });
  game.resolveAll();
  expect([alice.life, pridemate.counters("+1/+1")], "Going from 5 to 20 triggers the Pridemate").toEqual([20, 1]);
});
