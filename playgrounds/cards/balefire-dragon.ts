import { expect, scenario } from "judgecall";

export const about = "Balefire Dragon";

export const notCombatDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dragon = alice.put("battlefield", "Balefire Dragon");
  const giant = bob.put("battlefield", "Hill Giant");
  const fog = bob.put("hand", "Fog");

  alice.attack(dragon);
  game.advanceTo("combat damage");
  bob.cast(fog);
  game.resolveAll();
  expect(giant.zone, "Bob prevents all combat damage in response to the trigger, and it still kills his Giant").toBe(
    "graveyard",
  );
});
