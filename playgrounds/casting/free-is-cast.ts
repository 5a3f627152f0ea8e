import { expect, scenario } from "judgecall";

export const about = "Omniscience";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  alice.put("battlefield", "Guttersnipe");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination, { using: "free" });
  game.resolveAll();
  expect(bob.life, "The free Divination triggers Guttersnipe").toBe(18);
});
