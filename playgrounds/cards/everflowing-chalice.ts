import { expect, scenario } from "judgecall";

export const about = "Everflowing Chalice";

export const unkicked = scenario(({ game, alice }) => {
  const chalice = alice.put("hand", "Everflowing Chalice");

  alice.cast(chalice, { kicked: 0 });
  game.resolveAll();
  expect(
    [chalice.zone, chalice.counters("charge")],
    "Cast without kicking, the Chalice enters with no counters",
  ).toEqual(["battlefield", 0]);
  alice.activate(chalice);
  expect([chalice.tapped, alice.manaPool], "Tapping it adds no mana").toEqual([true, ""]);
});
