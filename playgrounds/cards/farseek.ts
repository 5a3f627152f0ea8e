import { expect, scenario } from "judgecall";

export const about = "Farseek";

export const findsDualLands = scenario(({ game, alice }) => {
  game.supplyMana();
  const [taiga, island] = alice.setLibrary(["Taiga", "Island", "Forest"]);
  const farseek = alice.put("hand", "Farseek");

  alice.cast(farseek);
  game.resolve();
  expect(game.question?.options, "Alice may take Taiga or the Island, but not the plain Forest").toEqual([
    taiga,
    island,
  ]);
  alice.choose(taiga);
  expect(taiga.zone, "She gets Taiga, a nonbasic Mountain Forest").toBe("battlefield");
});
