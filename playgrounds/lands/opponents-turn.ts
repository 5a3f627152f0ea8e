import { expect, scenario } from "judgecall";

export const about = "Evolving Wilds";

export default scenario(({ game, bob }) => {
  game.supplyMana();
  const wilds = bob.put("battlefield", "Evolving Wilds");
  const island = bob.put("hand", "Island");
  const forest = bob.put("library", "Forest");

  expect(bob.canPlay(island), "Bob can't play a land on Alice's turn").toBe(false);

  bob.activate(wilds);
  game.resolveAll();
  bob.choose(forest);
  expect(forest.zone, "He can fetch one").toBe("battlefield");
});
