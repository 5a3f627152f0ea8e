import { expect, scenario } from "judgecall";

export const about = "Shock Brigade";

export default scenario(({ game, alice, bob }) => {
  const brigade = alice.put("battlefield", "Shock Brigade");
  alice.put("battlefield", "Campaign of Vengeance");

  alice.attack(brigade);
  alice.choose([brigade]);
  game.resolveAll();
  expect(
    [alice.card("Warrior").attacking, bob.life],
    "The Warrior is attacking, but the Campaign triggers only for the Brigade",
  ).toEqual([true, 19]);
});
