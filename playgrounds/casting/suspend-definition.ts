import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Greater Gargadon";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Mountain");
  const waiting = alice.put("exile", "Greater Gargadon", { counters: { time: 5 } });
  const stranded = alice.put("exile", "Greater Gargadon");
  const arrived = alice.put("battlefield", "Greater Gargadon", { counters: { time: 5 } });

  expectIllegal(() => alice.activate(stranded), "602.5", "In exile without a time counter, it isn't suspended");
  expectIllegal(() => alice.activate(arrived), "113.6", "With time counters but outside exile, it isn't suspended");

  alice.activate(waiting);
  alice.choose("Mountain");
  game.resolveAll();
  expect(waiting.counters("time"), "In exile with suspend and time counters, it is").toBe(4);
});
