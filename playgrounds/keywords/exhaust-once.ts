import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Skystreak Engineer";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engineer = alice.put("battlefield", "Skystreak Engineer");
  alice.put("battlefield", "Rangers' Refueler");

  game.advanceTo("end", bob);
  alice.activate(engineer);
  game.resolve();
  expect(
    [alice.cards("hand").length, engineer.power],
    "The Refueler draws before the exhaust ability resolves",
  ).toEqual([1, 1]);

  game.resolveAll();
  expect(engineer.power, "The ability works in Bob's end step").toBe(3);

  game.advanceTo("precombat main", alice);
  expectIllegal(() => alice.activate(engineer), "602.5b", "It can't be activated again on a later turn");
});
