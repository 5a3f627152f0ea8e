import { expect, scenario } from "judgecall";

export const about = "Fatestitcher";

export const notASpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stitcher = alice.put("graveyard", "Fatestitcher");
  const remove = bob.put("hand", "Remove Soul");

  alice.activate(stitcher, { ability: 1 });
  expect(
    [game.stack[0]?.kind, stitcher.zone],
    "An ability goes on the stack, and the card stays in the graveyard",
  ).toEqual(["activated", "graveyard"]);
  expect(bob.canCast(remove), "Remove Soul has nothing to target").toBe(false);
  bob.cast(bob.put("hand", "Stifle"));
  game.resolveAll();
  expect(stitcher.zone, "Stifle does counter it").toBe("graveyard");
});

export const exileCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stitcher = alice.put("graveyard", "Fatestitcher");

  alice.activate(stitcher, { ability: 1 });
  game.advanceTo("end");
  expect(game.stack[0]?.kind, "In the end step, a delayed ability triggers to exile it").toBe("triggered");
  alice.cast(alice.put("hand", "Stifle"));
  game.advanceTo("end", bob);
  expect([stitcher.zone, game.stack], "Alice counters that, and it doesn't trigger next turn").toEqual([
    "battlefield",
    [],
  ]);
  stitcher.destroy();
  expect(stitcher.zone, "When it is destroyed, it is still exiled instead").toBe("exile");
});

export const exiledInstead = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("graveyard", "Fatestitcher");
  const second = alice.put("graveyard", "Fatestitcher");

  alice.activate(first, { ability: 1 });
  game.resolve();
  alice.cast(alice.put("hand", "Unsummon"), { targets: [first] });
  game.resolve();
  expect(first.zone, "Unsummon sends an unearthed creature to exile").toBe("exile");
  alice.activate(second, { ability: 1 });
  game.resolve();
  alice.cast(alice.put("hand", "Cloudshift"), { targets: [second] });
  game.advanceTo("upkeep", bob);
  expect(second.zone, "Cloudshift exiles and returns another, which then survives the end step").toBe("battlefield");
  second.destroy();
  expect(second.zone, "It now dies normally").toBe("graveyard");
});

export const losingAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("graveyard", "Fatestitcher");
  const second = alice.put("graveyard", "Fatestitcher");

  alice.activate(first, { ability: 1 });
  game.resolve();
  alice.activate(second, { ability: 1 });
  game.resolve();
  expect(first.has("haste"), "An unearthed creature has haste").toBe(true);
  bob.put("battlefield", "Humility");
  first.destroy();
  expect(
    [second.abilities, first.zone],
    "Humility takes all abilities away, yet the one that is destroyed is exiled",
  ).toEqual([[], "exile"]);
  game.advanceTo("upkeep", bob);
  expect(second.zone, "The other is exiled in the end step").toBe("exile");
});
