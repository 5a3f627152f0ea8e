import { expect, scenario } from "judgecall";

export const about = "Ojer Kaslem, Deepest Growth // Temple of Cultivation";

export const creatureAndLand = scenario(({ game, alice, bob }) => {
  const ojer = alice.put("battlefield", "Ojer Kaslem, Deepest Growth");
  bob.life = 40;
  const hit = (...taken: string[]) => {
    alice.setLibrary(["Grizzly Bears", "Forest", "Shock"]);
    alice.attack(ojer);
    game.advanceTo("combat damage");
    game.resolve();
    game.chooseFreely(taken.length > 0, ...taken);
    game.advanceTo("precombat main", alice);
  };

  hit();
  expect(alice.cards("battlefield"), "After the first hit, Alice takes nothing").toHaveLength(1);
  hit("Grizzly Bears");
  expect(alice.cards("battlefield").slice(1), "After the second, just a creature").toEqual(["Grizzly Bears"]);
  hit("Forest");
  expect(alice.cards("battlefield").slice(2), "After the third, just a land").toEqual(["Forest"]);
  hit("Grizzly Bears", "Forest");
  expect(alice.cards("battlefield").slice(3), "After the fourth, one of each").toEqual(["Grizzly Bears", "Forest"]);
});
