import { expect, scenario } from "judgecall";

export const about = "Glorious Anthem";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("graveyard", "Glorious Anthem");
  const replenish = alice.put("hand", "Replenish");

  expect(bears.power, "In the graveyard, the Anthem does nothing").toBe(2);

  alice.cast(replenish);
  game.resolveAll();
  expect(bears.power, "On the battlefield it works").toBe(3);
});
