import { expect, scenario } from "judgecall";

export const about = "Yavimaya Coast";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Yavimaya Coast");
  const oracle = alice.put("hand", "Coiling Oracle");
  const elves = alice.put("hand", "Llanowar Elves");

  expect(alice.canCast(oracle), "One land can't pay {G}{U}").toBe(false);

  alice.cast(elves);
  game.resolveAll();
  expect(elves.zone, "It can pay for either color alone").toBe("battlefield");
});
