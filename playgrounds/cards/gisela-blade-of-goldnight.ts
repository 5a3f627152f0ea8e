import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Gisela, Blade of Goldnight";

export const anySource = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Gisela, Blade of Goldnight");
  const angel = bob.put("battlefield", "Serra Angel");

  bob.cast(bob.put("hand", "Shock"), { targets: [bob] });
  bob.cast(bob.put("hand", "Shock"), { targets: [angel] });
  game.resolveAll();
  expect([bob.life, angel.zone], "Bob's own Shocks deal 4 to him and 4 to his Angel").toEqual([16, "graveyard"]);
});

export const divideThenDouble = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Gisela, Blade of Goldnight");
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(dreadmaw);
  bob.block([bears, dreadmaw]);
  game.advanceTo("combat damage");
  expect(
    game.isLegal(() =>
      alice.choose([
        [bears, 2],
        [bob, 10],
      ]),
    ),
    "Alice can't double the Dreadmaw's 6 first, and assign 2 and 10",
  ).toBe(false);
  expectIllegal(
    () =>
      alice.choose([
        [bears, 1],
        [bob, 5],
      ]),
    "702.19b",
    "She can't count on the doubling to make 1 lethal",
  );
  alice.choose([
    [bears, 2],
    [bob, 4],
  ]);
  expect([bears.zone, bob.life], "She assigns 2 and 4, and Bob is dealt 8").toEqual(["graveyard", 12]);
});

export const dividedSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Gisela, Blade of Goldnight");
  const giant = bob.put("battlefield", "Hill Giant");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.cast(alice.put("hand", "Arc Lightning"), { targets: [giant, wall] });
  alice.choose([
    [giant, 1],
    [wall, 2],
  ]);
  game.resolve();
  expect([giant.damage, wall.damage], "Arc Lightning is divided as 1 and 2, and deals 2 and 4").toEqual([2, 4]);
});

export const victimChoosesTheOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gisela = alice.put("battlefield", "Gisela, Blade of Goldnight");
  const torbran = alice.put("battlefield", "Torbran, Thane of Red Fell");
  const wall = bob.put("battlefield", "Indomitable Ancients");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  game.resolve();
  bob.choose(gisela);
  expect(bob.life, "Bob applies Gisela before Torbran, and is dealt 6").toBe(14);
  alice.cast(alice.put("hand", "Shock"), { targets: [wall] });
  game.resolve();
  bob.choose(torbran);
  expect(wall.damage, "He chooses for his creature too, and with Torbran first it is dealt 8").toBe(8);
});
