import { expect, scenario } from "judgecall";

export const about = "Contagion Clasp";

export const mandatory = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.put("battlefield", "Contagion Clasp", { asEffect: true });
  game.resolveAll();
  expect([game.question, bears.counters("-1/-1")], "Alice has no choice, and shrinks her own Bears").toEqual([
    undefined,
    1,
  ]);
});
