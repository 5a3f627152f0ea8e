import { expect, scenario } from "judgecall";

export const about = "Relic of Legends";

export const summoningSick = scenario(({ alice }) => {
  const relic = alice.put("battlefield", "Relic of Legends");
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { summoningSick: true });

  alice.activate(relic, { ability: 1 });
  alice.choose("W");
  expect([isamaru.tapped, alice.manaPool], "Alice taps the summoning-sick Isamaru for mana").toEqual([true, "{W}"]);
});
