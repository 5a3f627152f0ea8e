import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Abzan Falconer";

export const anyCounter = scenario(({ game, alice }) => {
  game.supplyMana();
  const falconer = alice.put("battlefield", "Abzan Falconer");
  const feeder = alice.put("battlefield", "Spike Feeder");
  expect(
    [feeder.has("flying"), falconer.has("flying")],
    "The Feeder flies on its own counters, and the Falconer doesn't yet",
  ).toEqual([true, false]);

  alice.activate(falconer);
  game.resolveAll();
  expect(falconer.has("flying"), "After outlasting, the Falconer flies as well").toBe(true);
});

export const summoningSick = scenario(({ game, alice }) => {
  game.supplyMana();
  const falconer = alice.put("battlefield", "Abzan Falconer", { asEffect: true });

  expectIllegal(() => alice.activate(falconer), "302.6", "The new Falconer can't outlast");
  game.advanceTo("precombat main", alice);
  alice.activate(falconer);
  expect(falconer.tapped, "Next turn it can, by tapping").toBe(true);
});
