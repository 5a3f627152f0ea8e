import { expect, scenario } from "judgecall";

export const about = "Mulldrifter";

export const drawThenRespond = scenario(({ game, alice }) => {
  game.supplyMana();
  const mulldrifter = alice.put("hand", "Mulldrifter");
  const cloudshift = alice.put("library", "Cloudshift");

  alice.cast(mulldrifter, { using: "evoke" });
  game.resolve();
  alice.choose(["Mulldrifter", "evoke"]);
  game.resolve();
  expect(
    [cloudshift.zone, mulldrifter.zone, game.stack.length],
    "Alice draws while the evoke trigger waits on the stack",
  ).toEqual(["hand", "battlefield", 1]);
  alice.cast(cloudshift, { targets: [mulldrifter] });
  game.resolveAll();
  expect(mulldrifter.zone, "She casts the Cloudshift that she drew, and keeps Mulldrifter").toBe("battlefield");
});

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Sphere of Resistance");
  alice.put("battlefield", "Sapphire Medallion");
  alice.put("battlefield", "Sapphire Medallion");
  const mulldrifter = alice.put("hand", "Mulldrifter");

  alice.cast(mulldrifter, { using: "evoke" });
  expect(mulldrifter.manaSpent, "Three for evoke, plus one, less two, comes to two mana").toBe(2);
  expect(mulldrifter.manaValue, "Its mana value is still 5").toBe(5);
});
