import { expect, scenario } from "judgecall";

export const about = "Tchotchke Elemental";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const elemental = alice.put("battlefield", "Tchotchke Elemental");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const boon = alice.put("hand", "Dragonscale Boon");
  const battlegrowth = alice.put("hand", "Battlegrowth");

  alice.cast(boon, { targets: [elemental] });
  game.resolveAll();
  expect([elemental.counters("+1/+1"), elemental.items], "Two +1/+1 counters go on without any item").toEqual([2, []]);

  alice.cast(battlegrowth, { targets: [bears] });
  game.resolveAll();
  alice.choose("button");
  expect(
    [elemental.power, elemental.items],
    "A counter on another permanent earns a knickknack, which needs one",
  ).toEqual([4, ["button"]]);
});
