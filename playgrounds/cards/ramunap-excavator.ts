import { expect, scenario } from "judgecall";

export const about = "Ramunap Excavator";

export const noCycling = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ramunap Excavator");
  const thicket = alice.put("graveyard", "Tranquil Thicket");

  expect(
    [alice.canActivate(thicket, { ability: 0 }), alice.canActivate(thicket, { ability: 1 })],
    "In the graveyard, the Thicket can't be cycled or tapped for mana",
  ).toEqual([false, false]);
  alice.play(thicket);
  expect(thicket.zone, "Alice can only play it").toBe("battlefield");
});

export const usualTiming = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep");
  alice.put("battlefield", "Ramunap Excavator");
  const forest = alice.put("graveyard", "Forest");
  const island = alice.put("graveyard", "Island");
  const shock = alice.put("hand", "Shock");
  expect(alice.canPlay(forest), "Alice can't play the Forest in her upkeep").toBe(false);

  game.advanceTo("precombat main");
  alice.cast(shock, { targets: [bob] });
  expect(alice.canPlay(forest), "Nor with a spell on the stack").toBe(false);
  game.resolveAll();
  alice.play(forest);
  expect(
    [forest.zone, alice.canPlay(island)],
    "She plays it once the stack is empty, and can't play a second land",
  ).toEqual(["battlefield", false]);
  game.advanceTo("precombat main", bob);
  expect(alice.canPlay(island), "She can't play one on Bob's turn").toBe(false);
});
