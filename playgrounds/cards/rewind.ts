import { expect, scenario } from "judgecall";

export const about = "Rewind";

export const spellGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const rewind = bob.put("hand", "Rewind");
  const counterspell = bob.put("hand", "Counterspell");
  const island = bob.put("battlefield", "Island", { tapped: true });

  alice.cast(bears);
  bob.cast(rewind, { targets: [bears] });
  expect(game.stack[0]?.targets.length, "Rewind targets the Bears").toBe(1);
  bob.cast(counterspell, { targets: [bears] });
  game.resolveAll();
  expect([game.question, island.tapped], "Counterspell gets them first, so Bob untaps nothing").toEqual([
    undefined,
    true,
  ]);
});

export const anyLands = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const field = alice.put("battlefield", "Lotus Field", { tapped: true });
  const rewind = bob.put("hand", "Rewind");
  const island = bob.put("battlefield", "Island", { tapped: true });

  alice.cast(bears);
  bob.cast(rewind, { targets: [bears] });
  expect([game.stack[0]?.targets.length, game.question], "Bob names only the spell as he casts Rewind").toEqual([
    1,
    undefined,
  ]);
  game.resolve();
  expect(
    game.isLegal(() => bob.choose([island, island, island, island])),
    "As it resolves, he can't pick his Island four times",
  ).toBe(false);
  bob.choose([island, field]);
  expect([island.tapped, field.tapped], "He untaps the Island and Alice's Lotus Field, despite its hexproof").toEqual([
    false,
    false,
  ]);
});
