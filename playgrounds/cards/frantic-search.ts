import { expect, scenario } from "judgecall";

export const about = "Frantic Search";

export const noPause = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const search = alice.put("hand", "Frantic Search");
  alice.put("hand", "Forest");
  const [shock] = alice.setLibrary(["Shock", "Island", "Wastes"]);
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(search);
  game.resolve();
  expect(shock.zone, "Alice has drawn Shock and has yet to discard").toBe("hand");
  expect(
    game.isLegal(() => alice.cast(shock, { targets: [bob] })),
    "She can't cast it first",
  ).toBe(false);
  expect(
    game.isLegal(() => bob.cast(bolt, { targets: [alice] })),
    "Bob can't act either",
  ).toBe(false);
  alice.choose(["Forest", "Island"]);
  expect(alice.cards("hand"), "She discards as part of the same resolution").toEqual(["Shock"]);
});

export const anyLands = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const search = alice.put("hand", "Frantic Search");
  const island = alice.put("battlefield", "Island", { tapped: true });
  const field = bob.put("battlefield", "Lotus Field", { tapped: true });

  alice.cast(search);
  expect(game.stack[0]?.targets, "Frantic Search has no targets").toEqual([]);
  game.resolve();
  alice.choose([island, field]);
  expect([island.tapped, field.tapped], "Alice untaps her Island and Bob's hexproof Lotus Field").toEqual([
    false,
    false,
  ]);
});
