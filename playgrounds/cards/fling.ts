import { expect, scenario } from "judgecall";

export const about = "Fling";

export const noInterference = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fling = alice.put("hand", "Fling");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  alice.cast(fling, { targets: [bob] });
  expect([fling.zone, bears.zone], "By the time Fling is cast, the Bears have been sacrificed").toEqual([
    "stack",
    "graveyard",
  ]);
  expect(bob.canCast(shock, { targets: [bears] }), "Bob can't Shock them in response").toBe(false);
  game.resolveAll();
  expect(bob.life, "He takes 2").toBe(18);
});
