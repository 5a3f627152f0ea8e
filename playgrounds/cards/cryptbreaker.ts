import { expect, scenario } from "judgecall";

export const about = "Cryptbreaker";

export const summoningSick = scenario(({ game, alice }) => {
  const cryptbreaker = alice.put("battlefield", "Cryptbreaker", { summoningSick: true });
  alice.put("battlefield", "Walking Corpse", { summoningSick: true });
  alice.put("battlefield", "Walking Corpse", { summoningSick: true });

  alice.activate(cryptbreaker, { ability: 1 });
  game.resolveAll();
  expect(
    [cryptbreaker.tapped, alice.cards("hand").length],
    "Alice taps it and two other summoning-sick Zombies, and draws",
  ).toEqual([true, 1]);
});
