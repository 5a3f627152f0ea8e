import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Flame Jab";

export default scenario(({ game, alice, bob }) => {
  const jab = alice.put("graveyard", "Flame Jab");
  for (let count = 0; count < 2; count++) alice.put("hand", "Mountain");
  const cremate = bob.put("hand", "Cremate");
  alice.addMana("{R}{R}{R}");
  bob.addMana("{B}");

  alice.cast(jab, { targets: [bob] });
  game.resolve();
  expect(
    [alice.manaPool, alice.cards("hand"), bob.life],
    "Alice casts it from the graveyard for its mana cost and a land card",
  ).toEqual(["{R}{R}", ["Mountain"], 19]);
  expect([jab.zone, game.priority], "It returns to the graveyard, and she has priority").toEqual(["graveyard", alice]);

  alice.cast(jab, { targets: [bob] });
  expectIllegal(
    () => bob.cast(cremate, { targets: [jab] }),
    "601.2c",
    "It is back on the stack before Bob can exile it",
  );

  game.resolveAll();
  expectIllegal(() => alice.cast(jab, { targets: [bob] }), "118.3", "With no land left to discard, she has to stop");
});
