import { expect, scenario } from "judgecall";

export const about = "Boon of Safety";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { shield: 1 } });
  const boon = alice.put("hand", "Boon of Safety");
  const bolt = bob.put("hand", "Lightning Bolt");
  const frog = bob.put("hand", "Turn to Frog");
  const murder = bob.put("hand", "Murder");

  alice.cast(boon, { targets: [bears] });
  game.resolve();
  alice.choose([]);
  bob.cast(bolt, { targets: [bears] });
  game.resolveAll();
  expect([bears.damage, bears.counters("shield")], "All 3 damage is prevented, and one of two counters goes").toEqual([
    0, 1,
  ]);

  bob.cast(frog, { targets: [bears] });
  game.resolveAll();
  bob.cast(murder, { targets: [bears] });
  game.resolveAll();
  expect(
    [bears.zone, bears.counters("shield")],
    "A shield counter saves the Bears from Murder even with no abilities",
  ).toEqual(["battlefield", 0]);
  expect(bears.tapped, "Unlike regeneration, that doesn't tap them").toBe(false);
});
