import { expect, scenario } from "judgecall";

export const about = "Magus of the Wheel";

export const everyoneDecks = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const magus = alice.put("battlefield", "Magus of the Wheel");
  alice.setLibrary(["Forest"]);
  bob.setLibrary(["Island", "Island", "Island"]);

  alice.activate(magus);
  game.resolveAll();
  expect([game.over, game.winner], "Both libraries run out, and nobody wins").toEqual([true, undefined]);
});
