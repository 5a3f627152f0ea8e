import { expect, scenario } from "judgecall";

export const about = "Hanweir Garrison";

export default scenario(({ game, alice, bob }) => {
  const garrison = alice.put("battlefield", "Hanweir Garrison");
  const hellrider = alice.put("battlefield", "Hellrider");

  alice.attack(garrison);
  alice.choose([garrison, hellrider]);
  game.resolveAll();
  expect(
    [alice.cards("battlefield").length, bob.life],
    "Hellrider triggers for the Garrison, but not for its two tokens",
  ).toEqual([4, 19]);
});
