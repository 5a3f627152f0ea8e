import { expect, scenario } from "judgecall";

export const about = "Pyroclasm";

export default scenario(({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  game.supplyMana();
  const king = alice.put("battlefield", "Goblin King");
  const hero = alice.put("battlefield", "Goblin Hero");
  const pyroclasm = bob.put("hand", "Pyroclasm");

  bob.cast(pyroclasm);
  game.resolveAll();
  expect([king.zone, hero.zone], "The Hero survives as a 3/3, then dies once the King is gone").toEqual([
    "graveyard",
    "graveyard",
  ]);
});
