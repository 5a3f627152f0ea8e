import { expect, scenario } from "judgecall";

export const about = "Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const growth = bob.put("hand", "Giant Growth");
  const shock = alice.put("hand", "Shock");

  bob.cast(growth, { targets: [bears] });
  alice.cast(shock, { targets: [bears] });
  game.resolve();
  expect([bears.zone, growth.zone], "The Bears die while Giant Growth is still waiting").toEqual([
    "graveyard",
    "stack",
  ]);
});
