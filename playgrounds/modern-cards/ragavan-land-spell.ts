import { expect, scenario } from "judgecall";

export const about = "Ragavan, Nimble Pilferer";

export default scenario(({ game, alice, bob }) => {
  const ragavan = alice.put("battlefield", "Ragavan, Nimble Pilferer");
  const elves = bob.put("library", "Llanowar Elves");

  alice.attack(ragavan);
  game.advanceTo("combat damage");
  game.resolveAll();
  expect(alice.canCast(elves), "Alice can't cast the exiled Elves during combat").toBe(false);

  game.advanceTo("postcombat main");
  alice.cast(elves);
  game.resolveAll();
  expect(alice.cards("battlefield"), "After combat she spends her Treasure to cast them").toEqual([
    "Ragavan, Nimble Pilferer",
    "Llanowar Elves",
  ]);
});
