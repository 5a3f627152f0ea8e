import { expect, scenario } from "judgecall";

export const about = "Marionette Master";

export const tokensCount = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Marionette Master");
  const treasure = alice.put("battlefield", "Treasure");
  const food = alice.put("battlefield", "Food");

  treasure.sacrifice();
  game.resolveAll();
  expect(bob.life, "A sacrificed Treasure costs Bob 1 life").toBe(19);
  food.destroy();
  game.resolveAll();
  expect(bob.life, "So does a destroyed Food").toBe(18);
});

export const diesTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const master = alice.put("battlefield", "Marionette Master");
  alice.put("battlefield", "Ornithopter");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  expect([master.zone, bob.life], "The Master dies with Ornithopter, and Bob still loses 1").toEqual(["graveyard", 19]);
});

export const negativePower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const master = alice.put("battlefield", "Marionette Master");
  const ring = alice.put("battlefield", "Sol Ring");

  ring.destroy();
  expect(game.stack, "The Master triggers for Sol Ring").toHaveLength(1);
  bob.cast(bob.put("hand", "Hydrosurge"), { targets: [master] });
  game.resolveAll();
  expect([master.power, bob.life], "With its power at -4, Bob neither loses nor gains life").toEqual([-4, 20]);
});

export const powerOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const master = alice.put("battlefield", "Marionette Master");
  const ring = alice.put("battlefield", "Sol Ring");
  const stone = alice.put("battlefield", "Mind Stone");

  ring.destroy();
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [master] });
  game.resolveAll();
  expect(bob.life, "The Master grows in response, so Bob loses 4").toBe(16);
  stone.destroy();
  master.destroy();
  game.resolveAll();
  expect(bob.life, "It dies in response to the next trigger, and its last power of 4 is used").toBe(12);
});
