import { expect, scenario } from "judgecall";

export const about = "Ulvenwald Captive";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const captive = alice.put("battlefield", "Ulvenwald Captive", { counters: { "+1/+1": 1 } });

  alice.activate(captive, { ability: 1 });
  game.resolveAll();
  expect(
    [captive.transformed, captive.counters("+1/+1"), alice.canAttack(captive)],
    "It transforms, keeps its counter and can attack",
  ).toEqual([true, 1, true]);
});
