import { expect, scenario } from "judgecall";

export const about = "Reconnaissance Mission";

export const oneCardEach = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Reconnaissance Mission");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(bears, giant);
  game.advanceTo("combat damage");
  game.chooseFreely();
  expect(game.stack, "The Mission triggers for each of the two attackers").toHaveLength(2);
  game.resolveAll();
  alice.choose(true);
  alice.choose(true);
  expect([bob.life, alice.cards("hand").length], "They dealt 5 damage, and Alice draws two cards").toEqual([15, 2]);
});
