import { expect, scenario } from "judgecall";

export const about = "Leinore, Autumn Sovereign";

export const differentPowers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Leinore, Autumn Sovereign");
  alice.put("battlefield", "Savannah Lions");
  alice.put("battlefield", "Grizzly Bears");

  game.advanceTo("beginning of combat");
  alice.choose([]);
  game.resolveAll();
  expect(alice.cards("hand"), "Powers of 0, 2 and 2 draw no card").toHaveLength(0);

  game.advanceTo("precombat main", alice);
  alice.put("battlefield", "Llanowar Elves");
  game.advanceTo("beginning of combat");
  alice.choose([]);
  game.resolveAll();
  expect(alice.cards("hand"), "With a 1/1 too, Alice draws on top of her card for the turn").toHaveLength(2);
});
