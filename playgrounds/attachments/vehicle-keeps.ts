import { expect, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const schooner = alice.put("battlefield", "Sleek Schooner");
  alice.put("battlefield", "Grizzly Bears");
  const battlegrowth = alice.put("hand", "Battlegrowth");

  alice.activate(schooner);
  game.resolveAll();
  alice.cast(battlegrowth, { targets: [schooner] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(
    [schooner.is("Creature"), schooner.counters("+1/+1")],
    "The Schooner is no creature, and still has its counter",
  ).toEqual([false, 1]);
});
