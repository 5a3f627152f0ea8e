import { expect, scenario } from "judgecall";

export const about = "Sword of Fire and Ice";

export const targetIsGone = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Sword of Fire and Ice", { attachedTo: bears });
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(bears);
  game.advanceTo("combat damage");
  alice.choose(elves);
  elves.sacrifice();
  game.resolveAll();
  expect(alice.cards("hand"), "The targeted Elves are sacrificed in response, and Alice draws nothing").toEqual([]);
});
