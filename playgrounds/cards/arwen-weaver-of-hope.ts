import { expect, scenario } from "judgecall";

export const about = "Arwen, Weaver of Hope";

export const enterTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const arwen = alice.put("graveyard", "Arwen, Weaver of Hope");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const rise = alice.put("hand", "Rise of the Dark Realms");
  const giant = alice.put("hand", "Hill Giant");
  const growth = alice.put("hand", "Giant Growth");

  alice.cast(rise);
  game.resolve();
  expect([bears.zone, bears.counters("+1/+1")], "Bears that enter with Arwen get no counter").toEqual([
    "battlefield",
    0,
  ]);
  alice.cast(giant);
  alice.cast(growth, { targets: [arwen] });
  game.resolveAll();
  expect(
    giant.counters("+1/+1"),
    "Her toughness rises to 4 while the Giant is on the stack, so it enters with four",
  ).toBe(4);
});
