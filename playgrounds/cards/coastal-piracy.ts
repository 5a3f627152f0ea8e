import { expect, scenario } from "judgecall";

export const about = "Coastal Piracy";

export const onePerCreature = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Coastal Piracy");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(bears, giant);
  game.advanceTo("end of combat");
  game.chooseFreely(true);
  expect([bob.life, alice.cards("hand").length], "Two creatures deal 5 damage, and Alice draws two cards").toEqual([
    15, 2,
  ]);
});
