import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Colossal Dreadmaw";

export default scenario(({ game, alice, bob }) => {
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(dreadmaw);
  bob.block([giant, dreadmaw]);
  game.advanceTo("postcombat main");
  expectIllegal(
    () =>
      alice.choose([
        [giant, 1],
        [bob, 5],
      ]),
    "702.19b",
    "1 damage isn't enough for a 3/3",
  );

  alice.choose([
    [giant, 3],
    [bob, 3],
  ]);
  expect(bob.life, "Only 3 trample over").toBe(17);
});
