import { expect, scenario } from "judgecall";

export const about = "Doom Whisperer";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const whisperer = alice.put("battlefield", "Doom Whisperer");
  alice.put("library", "Swamp");
  const plains = alice.put("library", "Plains");
  const island = alice.put("library", "Island");
  const forest = alice.put("library", "Forest");

  alice.activate(whisperer);
  game.resolve();
  alice.choose([]);
  alice.choose([forest, island]);
  expect(alice.cards("graveyard"), "Alice keeps both").toEqual([]);

  alice.activate(whisperer);
  game.resolve();
  alice.choose([forest]);
  expect([forest.zone, island.zone], "She bins one and keeps one").toEqual(["graveyard", "library"]);

  alice.activate(whisperer);
  game.resolve();
  alice.choose([island, plains]);
  expect([island.zone, plains.zone], "She bins both").toEqual(["graveyard", "graveyard"]);
});
