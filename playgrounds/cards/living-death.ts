import { expect, scenario } from "judgecall";

export const about = "Living Death";

export const threeSteps = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Blood Artist");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Savannah Lions");
  alice.put("graveyard", "Hill Giant");
  bob.put("graveyard", "Soul Warden");

  alice.cast(alice.put("hand", "Living Death"));
  game.resolve();
  game.chooseFreely(bob);
  expect(
    [alice.cards("battlefield"), bob.cards("battlefield")],
    "Only the cards that were in graveyards first come back",
  ).toEqual([["Hill Giant"], ["Soul Warden"]]);
  expect(
    game.stack.filter((item) => item.source.name === "Blood Artist"),
    "Alice's Blood Artist sees all three creatures die together",
  ).toHaveLength(3);
  expect(
    game.stack.filter((item) => item.source.name === "Soul Warden"),
    "Bob's Soul Warden sees Alice's Giant enter with it",
  ).toHaveLength(1);
});

export const leyline = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("graveyard", "Hill Giant");
  bob.put("battlefield", "Leyline of the Void");

  alice.cast(alice.put("hand", "Living Death"));
  game.resolveAll();
  expect(giant.zone, "The Giant from the graveyard returns").toBe("battlefield");
  expect(bears.zone, "The sacrificed Bears, exiled by the Leyline, stay in exile").toBe("exile");
});
