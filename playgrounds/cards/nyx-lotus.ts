import { expect, scenario } from "judgecall";

export const about = "Nyx Lotus";

export const manaAbility = scenario(({ game, alice }) => {
  const lotus = alice.put("battlefield", "Nyx Lotus");
  alice.put("battlefield", "Black Knight");

  alice.activate(lotus);
  game.chooseFreely("black");
  expect(
    [alice.manaPool, game.stack.length, game.priority],
    "Alice has two black mana, with nothing on the stack and no priority for Bob",
  ).toEqual(["{B}{B}", 0, alice]);
});
