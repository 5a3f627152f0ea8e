import { expect, scenario } from "judgecall";

export const about = "Path to Exile";

export const searchIsOptional = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.setLibrary(["Plains", "Island", "Swamp", "Mountain", "Forest"]);
  alice.put("battlefield", "Cosi's Trickster");
  const path = alice.put("hand", "Path to Exile");

  alice.cast(path, { targets: [bears] });
  game.resolve();
  bob.choose(false);
  expect([bears.zone, bob.cards("battlefield")], "The Bears are exiled, and Bob declines to get a land").toEqual([
    "exile",
    [],
  ]);
  expect(bob.library, "His library keeps its order").toEqual(["Plains", "Island", "Swamp", "Mountain", "Forest"]);
  expect(game.stack, "Cosi's Trickster sees no shuffle").toHaveLength(0);
});
