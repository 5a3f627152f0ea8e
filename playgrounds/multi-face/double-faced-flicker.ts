import { expect, scenario } from "judgecall";

export const about = "Flicker";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const valley = alice.put("battlefield", "Kazandu Valley");
  const delver = alice.put("battlefield", "Delver of Secrets", { transformed: true });
  const sanctuary = alice.put("battlefield", "Bala Ged Sanctuary");
  const first = alice.put("hand", "Flicker");
  const second = alice.put("hand", "Flicker");
  const third = alice.put("hand", "Flicker");

  alice.cast(first, { targets: [valley] });
  game.resolveAll();
  alice.cast(second, { targets: [delver] });
  game.resolveAll();
  expect([valley.zone, valley.name], "The land returns as the Mammoth").toEqual(["battlefield", "Kazandu Mammoth"]);
  expect([delver.zone, delver.name], "The transformed Delver returns front face up").toEqual([
    "battlefield",
    "Delver of Secrets",
  ]);

  alice.cast(third, { targets: [sanctuary] });
  game.resolveAll();
  expect(sanctuary.zone, "A land with a sorcery on its front stays in exile").toBe("exile");
});
