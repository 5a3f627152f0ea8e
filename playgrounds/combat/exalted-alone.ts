import { expect, scenario } from "judgecall";

export const about = "Akrasan Squire";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Akrasan Squire");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const shock = bob.put("hand", "Shock");

  alice.attack(bears, giant);
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, giant.power], "The Giant is left as the only attacker, and gets nothing").toEqual([
    "graveyard",
    3,
  ]);

  game.advanceTo("precombat main", alice);
  alice.attack(giant);
  game.resolveAll();
  expect(giant.power, "Declared alone, it gets +1/+1").toBe(4);

  game.advanceTo("upkeep", bob);
  expect(giant.power, "The bonus is gone in the next turn").toBe(3);
});
