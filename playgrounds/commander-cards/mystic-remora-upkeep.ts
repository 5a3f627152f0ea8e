import { expect, scenario } from "judgecall";

export const about = "Mystic Remora";

export default scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const remora = alice.put("battlefield", "Mystic Remora", { counters: { age: 2 } });
  alice.put("battlefield", "Island");
  alice.put("battlefield", "Island");
  const last = alice.put("battlefield", "Island");

  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(true);
  expect(remora.counters("age"), "The Remora gets its third age counter before Alice pays").toBe(3);
  expect(last.tapped, "Keeping it takes all three Islands").toBe(true);
});
