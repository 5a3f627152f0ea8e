import { expect, scenario } from "judgecall";

export const about = "Press into Service";

export const sameCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const press = alice.put("hand", "Press into Service");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(press);
  game.chooseFreely(bears);
  game.resolveAll();
  expect([bears.counters("+1/+1"), bears.controller], "Alice supports the Bears and takes them too").toEqual([
    1,
    alice,
  ]);
});
