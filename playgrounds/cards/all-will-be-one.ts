import { expect, scenario } from "judgecall";

export const about = "All Will Be One";

export const anyCounters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "All Will Be One");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Battlegrowth"), { targets: [bears] });
  game.resolveAll();
  expect(bob.life, "A counter from a spell deals Bob 1 damage").toBe(19);
  const ballista = alice.put("hand", "Walking Ballista");
  alice.cast(ballista, { x: 2 });
  game.resolveAll();
  expect(bob.life, "Entering with two counters deals 2").toBe(17);
  alice.activate(ballista, { ability: 0 });
  game.resolveAll();
  expect(bob.life, "A counter from an ability deals 1").toBe(16);
});

export const combatCounters = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "All Will Be One");
  const toxic = alice.put("battlefield", "Crawling Chorus");
  const infect = alice.put("battlefield", "Glistener Elf");
  const wither = alice.put("battlefield", "Boggart Ram-Gang");
  const wall = bob.put("battlefield", "Wall of Stone");
  const ice = bob.put("battlefield", "Wall of Ice");

  alice.attack(toxic, infect, wither);
  bob.block([wall, infect], [ice, wither]);
  game.advanceTo("combat damage");
  game.chooseFreely(bob);
  expect(game.stack, "It triggers for the poison counter and for each Wall's -1/-1 counters").toHaveLength(3);
  game.resolveAll();
  expect(bob.life, "Bob takes 1 combat damage, and 5 for the five counters").toBe(14);
});

export const toxicTogether = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "All Will Be One");
  const first = alice.put("battlefield", "Crawling Chorus");
  const second = alice.put("battlefield", "Crawling Chorus");

  alice.attack(first, second);
  game.advanceTo("combat damage");
  expect([bob.poison, game.stack.length], "Bob gets two poison counters, and it triggers once").toEqual([2, 1]);
  game.resolveAll();
  expect(bob.life, "That trigger deals 2 more damage").toBe(16);
});
