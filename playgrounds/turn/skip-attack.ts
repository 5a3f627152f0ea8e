import { expect, scenario } from "judgecall";

export const about = "Luminarch Aspirant";

export default scenario(({ game, alice }) => {
  const aspirant = alice.put("battlefield", "Luminarch Aspirant");

  game.advanceTo("postcombat main");
  expect(aspirant.counters("+1/+1"), "The Aspirant gets its counter without attacking").toBe(1);
});
