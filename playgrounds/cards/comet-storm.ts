import { expect, scenario } from "judgecall";

export const about = "Comet Storm";

export const oneTargetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const storm = alice.put("hand", "Comet Storm");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(storm, { x: 3, kicked: 2, targets: [bears, giant, bob] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([giant.zone, bob.life], "The Bears escape, and the Giant and Bob still take 3").toEqual(["graveyard", 17]);
});

export const kicksAndTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const storm = alice.put("hand", "Comet Storm");
  const angel = bob.put("battlefield", "Serra Angel");
  const giant = bob.put("battlefield", "Hill Giant");
  const shock = bob.put("hand", "Shock");
  expect(alice.canCast(storm, { x: 4, kicked: 1, targets: [bob, bob] }), "Alice can't target Bob twice").toBe(false);
  expect(
    alice.canCast(storm, { x: 4, kicked: 1, targets: [angel, giant, bob] }),
    "One kick doesn't allow three targets",
  ).toBe(false);

  alice.cast(storm, { x: 4, kicked: 2 });
  expect(
    game.isLegal(() => bob.cast(shock, { targets: [alice] })),
    "She has declared two kicks, and Bob can't respond before she picks targets",
  ).toBe(false);
  game.chooseFreely(angel, giant, bob);
  expect(storm.manaSpent, "X = 4 with two kicks costs eight mana").toBe(8);
  game.resolveAll();
  expect([angel.zone, giant.zone, bob.life], "Three targets take 4 each").toEqual(["graveyard", "graveyard", 16]);
});
