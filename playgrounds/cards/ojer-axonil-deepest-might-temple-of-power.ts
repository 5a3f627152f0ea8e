import { expect, scenario } from "judgecall";

export const about = "Ojer Axonil, Deepest Might // Temple of Power";

export const sourcesGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const temple = alice.put("battlefield", "Temple of Power");
  const first = alice.put("battlefield", "Hill Giant");
  const second = alice.put("battlefield", "Gray Ogre");

  first.dealDamage(bob, 2);
  second.dealDamage(bob, 2);
  first.destroy();
  second.controller = bob;
  alice.activate(temple, { ability: 1 });
  game.resolveAll();
  expect(temple.name, "One red source has died and Bob has the other, but their 4 damage transforms the Temple").toBe(
    "Ojer Axonil, Deepest Might",
  );
});

export const order = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ojer = alice.put("battlefield", "Ojer Axonil, Deepest Might");
  const furnace = alice.put("battlefield", "Furnace of Rath");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.resolve();
  bob.choose(furnace);
  expect(bob.life, "Bob applies the Furnace first, and takes just 4 from Shock").toBe(16);

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.resolve();
  bob.choose(ojer);
  expect(bob.life, "With Ojer Axonil first, he takes 8").toBe(8);
});

export const severalSources = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const temple = alice.put("battlefield", "Temple of Power");
  const pyromancer = alice.put("battlefield", "Prodigal Pyromancer");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Lightning Bolt"), { targets: [angel] });
  game.resolveAll();
  expect(alice.canActivate(temple, { ability: 1 }), "The Bolt's 3 damage isn't enough").toBe(false);
  alice.activate(pyromancer, { targets: [angel] });
  game.resolveAll();
  expect(
    alice.canActivate(temple, { ability: 1 }),
    "With 1 more from the Pyromancer, Alice can transform the Temple",
  ).toBe(true);
});

export const shrunkInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ojer = alice.put("battlefield", "Ojer Axonil, Deepest Might");

  alice.cast(alice.put("hand", "Lightning Bolt"), { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "At 4 power, he makes the Bolt deal 4").toBe(16);
  alice.cast(alice.put("hand", "Lightning Bolt"), { targets: [bob] });
  bob.cast(bob.put("hand", "Disfigure"), { targets: [ojer] });
  game.resolveAll();
  expect(bob.life, "Shrunk to 2 in response to the next Bolt, he leaves it at 3").toBe(13);
});

export const divided = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  alice.put("battlefield", "Ojer Axonil, Deepest Might");

  alice.cast(alice.put("hand", "Arc Lightning"), { targets: [bob, carol] });
  expect(
    game.isLegal(() =>
      alice.choose([
        [bob, 2],
        [carol, 2],
      ]),
    ),
    "Alice can't divide 4 damage for Arc Lightning",
  ).toBe(false);
  alice.choose([
    [bob, 2],
    [carol, 1],
  ]);
  game.resolveAll();
  expect([bob.life, carol.life], "She divides its 3, and each share then becomes 4").toEqual([16, 16]);
});
