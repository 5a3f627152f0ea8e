import { expect, scenario } from "judgecall";

export const about = "Ragavan, Nimble Pilferer";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ragavan = alice.put("battlefield", "Ragavan, Nimble Pilferer");
  const forest = bob.put("library", "Forest");

  alice.attack(ragavan);
  game.advanceTo("postcombat main");
  expect(forest.zone, "Ragavan exiles a Forest").toBe("exile");
  expect(alice.canPlay(forest), "Alice can't play it").toBe(false);
});
