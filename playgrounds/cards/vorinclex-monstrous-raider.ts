import { expect, scenario } from "judgecall";

export const about = "Vorinclex, Monstrous Raider";

export const entering = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vorinclex, Monstrous Raider");

  const hers = alice.put("battlefield", "Spike Feeder", { asEffect: true });
  const his = bob.put("battlefield", "Spike Feeder", { asEffect: true });
  expect(
    [hers.counters("+1/+1"), his.counters("+1/+1")],
    "Alice's Spike Feeder enters with four counters, and Bob's with one",
  ).toEqual([4, 1]);
});

export const tribute = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vorinclex, Monstrous Raider");
  const snake = alice.put("hand", "Snake of the Golden Grove");

  alice.cast(snake);
  game.resolve();
  bob.choose(true);
  expect(snake.counters("+1/+1"), "Bob pays tribute 3 to Alice's Snake, which is halved to one counter").toBe(1);
});

export const whoPutsThem = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vorinclex, Monstrous Raider");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Battlegrowth"), { targets: [giant] });
  bob.cast(bob.put("hand", "Battlegrowth"), { targets: [bears] });
  game.resolveAll();
  expect(giant.counters("+1/+1"), "Alice's counter on Bob's Giant is doubled").toBe(2);
  expect(bears.counters("+1/+1"), "Bob's counter on her Bears is halved to none").toBe(0);
});
