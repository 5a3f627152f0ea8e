import { expect, scenario } from "judgecall";

export const about = "Unnatural Growth";

export const negativePower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Unnatural Growth");
  const cub = alice.put("battlefield", "Bear Cub");

  bob.cast(bob.put("hand", "Hydrosurge"), { targets: [cub] });
  game.resolveAll();
  expect([cub.power, cub.toughness], "With -5/-0, the Cub is -3/2").toEqual([-3, 2]);
  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect([cub.power, cub.toughness], "Doubling makes it -6/4").toEqual([-6, 4]);
});

export const fixedBonus = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Unnatural Growth");
  const spider = alice.put("battlefield", "Giant Spider");

  game.advanceTo("beginning of combat");
  spider.addCounters("+1/+1", 1, { asEffect: true });
  game.resolveAll();
  expect([spider.power, spider.toughness], "The Spider is 3/5 as the ability resolves, and becomes 6/10").toEqual([
    6, 10,
  ]);
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [spider] });
  game.resolveAll();
  expect([spider.power, spider.toughness], "As a 1/1 with a counter, it keeps exactly +3/+5").toEqual([5, 7]);
});

export const doubledTwice = scenario(({ game, alice }) => {
  alice.put("battlefield", "Unnatural Growth");
  alice.put("battlefield", "Unnatural Growth");
  const cub = alice.put("battlefield", "Bear Cub");

  game.advanceTo("beginning of combat");
  game.chooseFreely();
  game.resolve();
  expect([cub.power, cub.toughness], "The first trigger makes the Cub 4/4").toEqual([4, 4]);
  game.resolve();
  expect([cub.power, cub.toughness], "The second makes it 8/8").toEqual([8, 8]);
});
