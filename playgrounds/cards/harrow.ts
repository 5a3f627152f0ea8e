import { expect, scenario } from "judgecall";

export const about = "Harrow";

export const oneSacrifice = scenario(({ game, alice }) => {
  game.supplyMana();
  const swamp = alice.put("battlefield", "Swamp");
  const plains = alice.put("battlefield", "Plains");
  const harrow = alice.put("hand", "Harrow");

  alice.cast(harrow);
  expect(
    game.isLegal(() => alice.choose([swamp, plains])),
    "Alice can't sacrifice two lands to get more",
  ).toBe(false);
  alice.choose(swamp);
  expect([swamp.zone, harrow.zone], "The Swamp is gone while Harrow is still on the stack").toEqual([
    "graveyard",
    "stack",
  ]);
});

export const notLandPlays = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Swamp");
  const harrow = alice.put("hand", "Harrow");
  const plains = alice.put("hand", "Plains");
  const [forest, island] = alice.setLibrary(["Forest", "Island", "Wastes"]);

  alice.cast(harrow);
  game.resolveAll();
  alice.choose([forest, island]);
  alice.play(plains);
  expect(alice.cards("battlefield"), "After fetching two lands, Alice still plays her Plains").toEqual([
    "Forest",
    "Island",
    "Plains",
  ]);
});
