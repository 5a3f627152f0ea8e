import { expect, scenario } from "judgecall";

export const about = "Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const second = alice.put("hand", "Shock");
  const third = alice.put("hand", "Shock");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(shock, { targets: [giant] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(giant.damage, "The damage is gone by the next turn").toBe(0);

  alice.cast(second, { targets: [giant] });
  game.resolveAll();
  alice.cast(third, { targets: [giant] });
  game.resolveAll();
  expect(giant.zone, "Two Shocks in one turn add up and kill the 3/3").toBe("graveyard");
});
