import { expect, scenario } from "judgecall";

export const about = "Dark Depths";

export const noMana = scenario(({ alice }) => {
  const depths = alice.put("hand", "Dark Depths");
  const ring = alice.put("hand", "Sol Ring");

  alice.play(depths);
  expect(
    [depths.counters("ice"), depths.couldProduce()],
    "Dark Depths has ten ice counters, and no way to make mana",
  ).toEqual([10, []]);
  expect(alice.canCast(ring), "It can't pay for Sol Ring").toBe(false);
});

export const destroyedInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const depths = alice.put("battlefield", "Dark Depths", { counters: { ice: 1 } });
  const wasteland = bob.put("battlefield", "Wasteland");

  alice.activate(depths);
  game.resolve();
  expect(game.stack[0]?.kind, "The last counter is gone, and the ability triggers").toBe("triggered");
  bob.activate(wasteland, { ability: 1, targets: [depths] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Wasteland destroys it first, so Alice gets no token").toEqual([]);
});

export const triggersAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const depths = alice.put("battlefield", "Dark Depths", { counters: { ice: 1 } });

  alice.activate(depths);
  game.resolve();
  bob.cast(bob.put("hand", "Stifle"), { targets: game.stack.slice(0, 1) });
  expect(
    game.stack.map((item) => item.kind),
    "The ability doesn't trigger again while it is on the stack",
  ).toEqual(["spell", "triggered"]);
  game.resolve();
  expect([bob.cards("graveyard"), game.stack[0]?.source], "Stifle counters it, and it triggers again at once").toEqual([
    ["Stifle"],
    depths,
  ]);
  game.resolve();
  expect(alice.cards("battlefield"), "Alice gets Marit Lage").toEqual(["Marit Lage"]);
});
