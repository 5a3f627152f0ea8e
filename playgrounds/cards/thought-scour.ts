import { expect, scenario } from "judgecall";

export const about = "Thought Scour";

export const millThenDraw = scenario(({ game, alice }) => {
  game.supplyMana();
  const [forest, island, shock] = alice.setLibrary(["Forest", "Island", "Shock"]);

  alice.cast(alice.put("hand", "Thought Scour"), { targets: [alice] });
  game.resolve();
  expect([forest.zone, island.zone, shock.zone], "Alice mills her top two cards, and draws the third").toEqual([
    "graveyard",
    "graveyard",
    "hand",
  ]);
});

export const illegalTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();

  alice.cast(alice.put("hand", "Thought Scour"), { targets: [bob] });
  expect(game.stack[0]?.targets, "Alice targets Bob").toEqual([bob]);
  bob.cast(bob.put("hand", "Veil of Summer"));
  game.resolveAll();
  expect(
    [bob.cards("graveyard"), alice.cards("hand")],
    "He gains hexproof from blue, so he mills nothing and she draws nothing",
  ).toEqual([["Veil of Summer"], []]);
});
