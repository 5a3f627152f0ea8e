import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Village Rites";

export const exactlyOne = scenario(({ game, alice }) => {
  game.supplyMana();
  const rites = alice.put("hand", "Village Rites");
  expect(alice.canCast(rites), "With no creature, Alice can't cast the Rites").toBe(false);

  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.cast(rites);
  expectIllegal(() => alice.choose([bears, giant]), "601.2h", "She can't sacrifice two creatures");
  alice.choose(bears);
  game.resolveAll();
  expect([bears.zone, alice.cards("hand").length], "She sacrifices just the Bears and draws two").toEqual([
    "graveyard",
    2,
  ]);
});
