import { expect, scenario } from "judgecall";

export const about = "Izzet Charm";

export const noActionsBetween = scenario(({ game, alice }) => {
  game.supplyMana();
  const charm = alice.put("hand", "Izzet Charm");
  alice.put("hand", "Forest");
  const [shock, island] = alice.setLibrary(["Shock", "Island"]);

  alice.cast(charm, { modes: [2] });
  game.resolve();
  expect(
    [charm.zone, shock.zone, alice.canCast(shock)],
    "Alice has drawn Shock, but can't cast it while the Charm is resolving",
  ).toEqual(["stack", "hand", false]);
  alice.choose([shock, island]);
  expect(alice.cards("hand"), "She has to discard two cards first").toEqual(["Forest"]);
});
