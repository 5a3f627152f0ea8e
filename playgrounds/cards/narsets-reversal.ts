import { expect, scenario } from "judgecall";

export const about = "Narset's Reversal";

export const returnsACopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  bob.cast(bob.put("hand", "Twincast"), { targets: [shock] });
  game.resolve();
  game.chooseFreely();
  const copy = bob.card("Shock", "stack", 1);
  alice.cast(alice.put("hand", "Narset's Reversal"), { targets: [copy] });
  game.resolve();
  game.chooseFreely(true, bob);
  expect([copy.zone, copy.exists], "Twincast's copy moves to Bob's hand, then ceases to exist").toEqual([
    "hand",
    false,
  ]);
  expect(bob.cards("hand"), "Bob has no card to show for it").toEqual([]);
});

export const uncounterable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ring = bob.put("battlefield", "Sol Ring");
  const decay = bob.put("hand", "Abrupt Decay");
  alice.put("battlefield", "Baral, Chief of Compliance");

  bob.cast(decay, { targets: [bears] });
  alice.cast(alice.put("hand", "Narset's Reversal"), { targets: [decay] });
  game.resolve();
  game.chooseFreely(true, ring);
  expect(game.stack, "Only the copy is on the stack: Baral saw nothing countered").toHaveLength(1);
  game.resolveAll();
  expect([decay.zone, bears.zone], "Abrupt Decay is back in Bob's hand, and never resolved").toEqual([
    "hand",
    "battlefield",
  ]);
});

export const dividedDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const giant = alice.put("battlefield", "Hill Giant");
  const wurm = bob.put("battlefield", "Craw Wurm");
  const arc = bob.put("hand", "Arc Lightning");

  bob.cast(arc, { targets: [alice, giant] });
  bob.choose([
    [alice, 2],
    [giant, 1],
  ]);
  alice.cast(alice.put("hand", "Narset's Reversal"), { targets: [arc] });
  game.resolve();
  alice.choose(bob);
  alice.choose(wurm);
  game.resolveAll();
  expect([bob.life, wurm.damage], "The new targets take 2 and 1 damage, as Bob divided it").toEqual([18, 1]);
});

export const dividedCounters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const bears = bob.put("battlefield", "Grizzly Bears");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");
  const agony = bob.put("hand", "Splendid Agony");

  bob.cast(agony, { targets: [giant, lions] });
  alice.cast(alice.put("hand", "Narset's Reversal"), { targets: [agony] });
  game.resolve();
  alice.choose(bears);
  expect(
    game.isLegal(() => alice.choose(bears)),
    "Alice can't put both of Splendid Agony's counters on the Bears",
  ).toBe(false);
  alice.choose(elves);
  game.resolveAll();
  expect([bears.counters("-1/-1"), elves.zone], "Each new target gets one").toEqual([1, "graveyard"]);
});

export const sameX = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const spring = bob.put("hand", "Mind Spring");

  bob.cast(spring, { x: 3 });
  alice.cast(alice.put("hand", "Narset's Reversal"), { targets: [spring] });
  game.resolve();
  expect([game.stack[0]?.controller, spring.zone], "The Reversal resolves first, and Alice controls the copy").toEqual([
    alice,
    "hand",
  ]);
  game.resolve();
  expect(
    [alice.cards("hand").length, bob.cards("hand")],
    "X is 3 for the copy: she draws three cards, and Bob none",
  ).toEqual([3, ["Mind Spring"]]);
});

export const noTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const alarm = bob.put("hand", "Raise the Alarm");

  bob.cast(alarm);
  alice.cast(alice.put("hand", "Narset's Reversal"), { targets: [alarm] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Alice copies Raise the Alarm, and gets the two Soldiers").toHaveLength(2);
});
