import { expect, scenario } from "judgecall";

export const about = "Fiery Emancipation";

export const trampleFirst = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Fiery Emancipation");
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

export const divideFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Fiery Emancipation");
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

export const victimOrders = scenario(({ game, alice, bob }) => {
  const emancipation = alice.put("battlefield", "Fiery Emancipation");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const armor = bob.put("battlefield", "Urza's Armor");

  bears.dealDamage(bob, 2);
  bob.choose(armor);
  expect(bob.life, "Bob applies Urza's Armor first, so 2 damage becomes 1 and then 3").toBe(17);
  bears.dealDamage(bob, 2);
  bob.choose(emancipation);
  expect(bob.life, "In the other order, it becomes 6 and then 5").toBe(12);

  const defender = bob.put("battlefield", "Daunting Defender");
  bears.dealDamage(defender, 1);
  expect(game.question?.player, "Bob also picks the order for damage to his Daunting Defender").toBe(bob);
  bob.choose(defender);
  expect(defender.damage, "He prevents the 1 damage before it can be tripled").toBe(0);
});
