import { expect, scenario } from "judgecall";

export const about = "Twilight Prophet";

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.hasCitysBlessing = true;
  alice.put("battlefield", "Twilight Prophet");
  alice.put("library", "Blaze");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([alice.life, bob.life], "Blaze drains Bob for just 1").toEqual([21, 19]);
});

export const land = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.hasCitysBlessing = true;
  alice.put("battlefield", "Twilight Prophet");
  const forest = alice.put("library", "Forest");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([forest.zone, alice.life, bob.life], "Alice gets the Forest, and no life total changes").toEqual([
    "hand",
    20,
    20,
  ]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    game.startAt("end", carol);
    alice.hasCitysBlessing = true;
    alice.put("battlefield", "Twilight Prophet");
    alice.put("library", "Hill Giant");

    game.advanceTo("upkeep", alice);
    game.resolveAll();
    expect([alice.life, carol.life], "X is 4: Alice's team gains 4, and Carol's loses 8").toEqual([34, 22]);
  },
  { format: "two-headed giant" },
);

export const blessingTooLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Twilight Prophet");
  alice.createToken("Food", 7);
  const alarm = alice.put("hand", "Raise the Alarm");

  game.advanceTo("upkeep", alice);
  expect(game.stack, "With eight permanents and no blessing, nothing triggers").toHaveLength(0);
  alice.cast(alarm);
  game.resolveAll();
  expect([alice.hasCitysBlessing, alice.revealed], "Getting the blessing during the upkeep is too late").toEqual([
    true,
    [],
  ]);
  game.advanceTo("upkeep", bob);
  game.advanceTo("upkeep", alice);
  expect(game.stack, "The Prophet triggers in her next upkeep").toHaveLength(1);
});

export const splitCard = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.hasCitysBlessing = true;
  alice.put("battlefield", "Twilight Prophet");
  alice.put("library", "Destined // Lead");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(bob.life, "The halves cost two and four, so Bob loses 6").toBe(14);
});
