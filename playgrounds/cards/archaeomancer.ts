import { expect, scenario } from "judgecall";

export const about = "Archaeomancer";

export const returnsItsSpell = scenario(({ game, alice }) => {
  game.supplyMana();
  const mancer = alice.put("graveyard", "Archaeomancer");
  const zombify = alice.put("hand", "Zombify");

  alice.cast(zombify, { targets: [mancer] });
  game.resolveAll();
  expect(zombify.zone, "Zombify returns Archaeomancer, which returns Zombify").toBe("hand");
});
