import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Furnace of Rath";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Furnace of Rath");
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const turtle = bob.put("battlefield", "Horned Turtle");

  alice.attack(dreadmaw);
  bob.block([turtle, dreadmaw]);
  game.advanceTo("end of combat");
  expectIllegal(
    () =>
      alice.choose([
        [turtle, 2],
        [bob, 4],
      ]),
    "702.19b",
    "Assigning 2 to a 1/4 isn't enough, though it would be doubled",
  );
  alice.choose([
    [turtle, 4],
    [bob, 2],
  ]);
  expect(bob.life, "The 2 that tramples over is doubled to 4").toBe(16);
});
