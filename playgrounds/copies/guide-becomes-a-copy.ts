import { expect, scenario } from "judgecall";

export const about = "Mirrorweave";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const visionary = alice.put("battlefield", "Elvish Visionary");
  const mirrorweave = alice.put("hand", "Mirrorweave");

  alice.cast(mirrorweave, { targets: [visionary] });
  game.resolveAll();
  expect(
    [bears.name, [bears.power, bears.toughness]],
    "The Bears become a 1/1 Visionary with their own two counters",
  ).toEqual(["Elvish Visionary", [3, 3]]);
  expect(alice.cards("hand"), "Nothing entered, so Alice draws no card").toEqual([]);
});
