import { expect, scenario } from "judgecall";

export const about = "Halana and Alena, Partners";

export const negativePower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const partners = alice.put("battlefield", "Halana and Alena, Partners");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });

  game.advanceTo("beginning of combat");
  bob.cast(bob.put("hand", "Shrink"), { targets: [partners] });
  game.resolveAll();
  expect([partners.power, bears.has("haste")], "The ability resolves with their power at -3").toEqual([-3, true]);
  expect(
    [bears.counters("+1/+1"), bears.counters("-1/-1")],
    "The Bears keep their one counter, and get no others",
  ).toEqual([1, 0]);
});
