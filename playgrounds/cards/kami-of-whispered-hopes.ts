import { expect, scenario } from "judgecall";

export const about = "Kami of Whispered Hopes";

export const notItself = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grumgully, the Generous");
  const kami = alice.put("hand", "Kami of Whispered Hopes");

  alice.cast(kami);
  game.resolveAll();
  expect(kami.counters("+1/+1"), "The Kami enters with only Grumgully's one counter").toBe(1);
  kami.addCounters("+1/+1", 1, { asEffect: true });
  expect(kami.counters("+1/+1"), "Once it is there, one more counter becomes two").toBe(3);
});

export const othersEntering = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Kami of Whispered Hopes");
  const ballista = alice.put("hand", "Walking Ballista");

  alice.cast(ballista, { x: 2 });
  game.resolveAll();
  expect(ballista.counters("+1/+1"), "Cast for X = 2, the Ballista enters with three counters").toBe(3);
});

export const youOrder = scenario(({ game, alice, bob }) => {
  const kami = alice.put("battlefield", "Kami of Whispered Hopes");
  const vorinclex = bob.put("battlefield", "Vorinclex, Monstrous Raider");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const first = bob.put("hand", "Battlegrowth");
  const second = bob.put("hand", "Battlegrowth");
  game.supplyMana();

  bob.cast(first, { targets: [bears] });
  game.resolve();
  alice.choose(kami);
  expect(bears.counters("+1/+1"), "Alice applies the Kami before Bob's Vorinclex, for four counters").toBe(4);

  bob.cast(second, { targets: [giant] });
  game.resolve();
  alice.choose(vorinclex);
  expect(giant.counters("+1/+1"), "In the other order she gets three").toBe(3);
});

export const severalKami = scenario(({ game, alice }) => {
  alice.put("battlefield", "Kami of Whispered Hopes");
  alice.put("battlefield", "Kami of Whispered Hopes");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  bears.addCounters("+1/+1", 1, { asEffect: true });
  game.chooseFreely();
  expect(bears.counters("+1/+1"), "With two Kami, one counter becomes three").toBe(3);

  alice.put("battlefield", "Kami of Whispered Hopes");
  giant.addCounters("+1/+1", 1, { asEffect: true });
  game.chooseFreely();
  expect(giant.counters("+1/+1"), "With three, it becomes four").toBe(4);
});

export const manaAbility = scenario(({ game, alice }) => {
  const kami = alice.put("battlefield", "Kami of Whispered Hopes", { counters: { "+1/+1": 1 } });

  alice.activate(kami);
  alice.choose("G");
  expect([alice.manaPool, game.stack.length], "Alice has the mana, with nothing on the stack to respond to").toEqual([
    "{G}{G}",
    0,
  ]);
});
