import { expect, scenario } from "judgecall";

export const about = "Corrupted Conviction";

export const noInterference = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const conviction = alice.put("hand", "Corrupted Conviction");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  alice.cast(conviction);
  expect([conviction.zone, bears.zone], "By the time the spell is cast, the Bears have been sacrificed").toEqual([
    "stack",
    "graveyard",
  ]);
  expect(bob.canCast(shock, { targets: [bears] }), "Bob can't Shock them in response").toBe(false);
  game.resolveAll();
  expect(alice.cards("hand"), "Alice draws two cards").toHaveLength(2);
});
