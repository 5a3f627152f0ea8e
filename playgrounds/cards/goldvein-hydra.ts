import { expect, scenario } from "judgecall";

export const about = "Goldvein Hydra";

export const lastPower = scenario(({ game, alice }) => {
  const hydra = alice.put("battlefield", "Goldvein Hydra", { counters: { "+1/+1": 2 } });
  alice.put("battlefield", "Glorious Anthem");

  hydra.destroy();
  game.resolveAll();
  expect(
    alice.cards("battlefield").slice(1),
    "With two counters and the Anthem it was 3/3, and leaves three Treasures",
  ).toHaveLength(3);
});
