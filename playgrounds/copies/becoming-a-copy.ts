import { expect, scenario } from "judgecall";

export const about = "Mirrorweave";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const elves = alice.put("battlefield", "Llanowar Elves", { counters: { "+1/+1": 1 } });
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 4 } });
  const giantGrowth = alice.put("hand", "Giant Growth");
  const mirrorweave = alice.put("hand", "Mirrorweave");
  const secondMirrorweave = alice.put("hand", "Mirrorweave");

  alice.cast(giantGrowth, { targets: [giant] });
  game.resolveAll();
  alice.cast(mirrorweave, { targets: [bears] });
  game.resolveAll();
  expect([giant.name, [giant.power, giant.toughness]], "The pumped Giant becomes a 5/5 Grizzly Bears").toEqual([
    "Grizzly Bears",
    [5, 5],
  ]);
  expect(
    [elves.power, elves.toughness],
    "The Elves keep their own counter, and don't get the four on the Bears",
  ).toEqual([3, 3]);

  alice.cast(secondMirrorweave, { targets: [elves] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect([giant.name, elves.name], "Two Mirrorweaves both wear off as the turn ends").toEqual([
    "Hill Giant",
    "Llanowar Elves",
  ]);
});
