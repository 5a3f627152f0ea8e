import { expect, scenario } from "judgecall";

export const about = "Takenuma, Abandoned Mire";

export const chosenAfterMilling = scenario(({ game, alice }) => {
  game.supplyMana();
  const takenuma = alice.put("hand", "Takenuma, Abandoned Mire");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const jace = alice.put("library", "Jace Beleren");

  alice.activate(takenuma, { ability: 1 });
  game.resolve();
  expect(
    game.question?.options,
    "After milling, Alice may pick the Bears that were there or the Jace just milled",
  ).toEqual([bears, jace]);
  alice.choose(jace);
  expect(jace.zone, "She returns Jace").toBe("hand");
});
