import { expect, scenario } from "judgecall";

export const about = "Delina, Wild Mage";

export const neverDeclared = scenario(({ game, alice }) => {
  const delina = alice.put("battlefield", "Delina, Wild Mage");
  game.fixRolls(5);

  alice.attack(delina);
  game.resolve();
  const token = alice.card("Delina, Wild Mage", "battlefield", 1);
  expect(
    [token.attacking, game.stack.length],
    "The token Delina is attacking, and her attack ability doesn't trigger",
  ).toEqual([true, 0]);
});

export const mayStop = scenario(({ game, alice }) => {
  const delina = alice.put("battlefield", "Delina, Wild Mage");
  game.fixRolls(18, 18);

  alice.attack(delina);
  game.resolve();
  alice.choose(true);
  alice.choose(false);
  expect(alice.cards("battlefield"), "Alice rolls 18 twice and then stops, with two tokens").toHaveLength(3);
});

export const attacksAnyone = scenario(
  ({ game, alice, bob, carol }) => {
    const delina = alice.put("battlefield", "Delina, Wild Mage");
    const jace = bob.put("battlefield", "Jace Beleren");
    game.fixRolls(5);

    alice.attack([delina, bob]);
    game.resolve();
    expect(
      game.isLegal(() => alice.choose(jace)),
      "The token could attack Jace",
    ).toBe(true);
    alice.choose(carol);
    game.advanceTo("end of combat");
    expect([bob.life, carol.life], "Delina hits Bob, and the token hits Carol").toEqual([17, 17]);
  },
  { players: 3 },
);
