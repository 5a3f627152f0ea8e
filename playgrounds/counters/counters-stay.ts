import { expect, scenario } from "judgecall";

export const about = "Battlegrowth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const battlegrowth = alice.put("hand", "Battlegrowth");
  const growth = alice.put("hand", "Giant Growth");

  alice.cast(battlegrowth, { targets: [bears] });
  game.resolveAll();
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(bears.power, "Giant Growth has worn off, and the counter remains").toBe(3);
});
