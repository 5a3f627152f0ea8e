import { expect, scenario } from "judgecall";

export const about = "City on Fire";

export const divideFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "City on Fire");
  const arc = alice.put("hand", "Arc Lightning");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.cast(arc, { targets: [wall, bob] });
  expect(
    game.isLegal(() =>
      alice.choose([
        [wall, 8],
        [bob, 1],
      ]),
    ),
    "Alice can't divide Arc Lightning as 8 and 1",
  ).toBe(false);
  alice.choose([
    [wall, 2],
    [bob, 1],
  ]);
  game.resolve();
  expect([wall.damage, bob.life], "She divides it as 2 and 1, and it deals 6 and 3").toEqual([6, 17]);
});

export const severalCities = scenario(({ game, alice, bob }) => {
  const elves = alice.put("battlefield", "Llanowar Elves");
  alice.put("battlefield", "City on Fire");
  alice.put("battlefield", "City on Fire");
  bob.life = 40;

  elves.dealDamage(bob, 1);
  game.chooseFreely();
  expect(bob.life, "With two Cities, 1 damage takes Bob from 40 to 31").toBe(31);

  alice.put("battlefield", "City on Fire");
  elves.dealDamage(bob, 1);
  game.chooseFreely();
  expect(bob.life, "With three, 1 damage takes 27 more").toBe(4);
});

export const trampleFirst = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "City on Fire");
  const mammoth = alice.put("battlefield", "War Mammoth");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Avacyn, Angel of Hope");

  alice.attack(mammoth);
  bob.block([bears, mammoth]);
  game.advanceTo("combat damage");
  expect(
    game.isLegal(() =>
      alice.choose([
        [bears, 1],
        [bob, 2],
      ]),
    ),
    "The 3/3 Mammoth can't assign just 1 to the 2/2 Bears",
  ).toBe(false);
  alice.choose([
    [bears, 2],
    [bob, 1],
  ]);
  expect([bears.damage, bob.life], "It assigns 2 and 1, so the Bears are dealt 6 and Bob 3").toEqual([6, 17]);
});
