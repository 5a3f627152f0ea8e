import { expect, scenario } from "judgecall";

export const about = "Heliod's Intervention";

export const oneGain = scenario(({ game, alice }) => {
  game.supplyMana();
  const intervention = alice.put("hand", "Heliod's Intervention");
  const pridemate = alice.put("battlefield", "Ajani's Pridemate");

  alice.cast(intervention, { x: 3, modes: [1], targets: [alice] });
  game.resolveAll();
  expect([alice.life, pridemate.counters("+1/+1")], "Alice gains 6, and the Pridemate triggers once").toEqual([26, 1]);
});
