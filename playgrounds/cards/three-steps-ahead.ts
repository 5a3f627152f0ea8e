import { expect, scenario } from "judgecall";

export const about = "Three Steps Ahead";

export const enterAbilities = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("hand", "Three Steps Ahead");
  const second = alice.put("hand", "Three Steps Ahead");
  const third = alice.put("hand", "Three Steps Ahead");
  const missionary = alice.put("battlefield", "Lone Missionary");
  const feeder = alice.put("battlefield", "Spike Feeder");
  const automaton = alice.put("battlefield", "Adaptive Automaton");
  alice.choose("Elf");

  alice.cast(first, { modes: [1], targets: [missionary] });
  alice.cast(second, { modes: [1], targets: [feeder] });
  game.resolveAll();
  expect(alice.life, "A token Missionary gains Alice 4 life").toBe(24);
  expect(
    alice.card("Spike Feeder", "battlefield", 1).counters("+1/+1"),
    "A token Feeder enters with two counters",
  ).toBe(2);
  alice.cast(third, { modes: [1], targets: [automaton] });
  game.resolve();
  alice.choose("Goblin");
  expect(
    alice.card("Adaptive Automaton", "battlefield", 1).is("Goblin"),
    "A token Automaton gets its own choice of type",
  ).toBe(true);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const cornucopia = alice.put("hand", "Astral Cornucopia");
  const steps = alice.put("hand", "Three Steps Ahead");

  alice.cast(cornucopia, { x: 2 });
  game.resolveAll();
  alice.cast(steps, { modes: [1], targets: [cornucopia] });
  game.resolveAll();
  const copy = alice.card("Astral Cornucopia", "battlefield", 1);
  expect(
    [copy.manaValue, copy.counters("charge")],
    "The copy of a Cornucopia cast for X = 2 has mana value 0 and no counters",
  ).toEqual([0, 0]);
});

export const copiesToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const steps = alice.put("hand", "Three Steps Ahead");
  const treasure = alice.put("battlefield", "Treasure");
  alice.put("battlefield", "Ensoul Artifact", { attachedTo: treasure });

  alice.cast(steps, { modes: [1], targets: [treasure] });
  game.resolveAll();
  const copy = alice.card("Treasure Token", "battlefield", 1);
  expect([copy.is("Treasure"), copy.is("creature")], "The copy of an animated Treasure is a plain Treasure").toEqual([
    true,
    false,
  ]);
});

export const copiesCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const steps = alice.put("hand", "Three Steps Ahead");
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone");
  alice.choose(angel);

  alice.cast(steps, { modes: [1], targets: [clone] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "The token copy of the Clone is a second Serra Angel").toEqual([
    "Serra Angel",
    "Serra Angel",
  ]);
});

export const onlyTargetGone = scenario(({ game, alice }) => {
  game.supplyMana();
  const steps = alice.put("hand", "Three Steps Ahead");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(steps, { modes: [1, 2], targets: [bears] });
  bears.destroy();
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), alice.library.length],
    "The Bears die in response, so Alice gets no token and no cards",
  ).toEqual([[], 20]);
});

export const oneTargetLeft = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const steps = alice.put("hand", "Three Steps Ahead");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(steps, { modes: [0, 1, 2], targets: [shock, bears] });
  bears.destroy();
  game.resolve();
  game.chooseFreely();
  expect(
    [shock.zone, alice.life, alice.library.length],
    "Without the Bears, it still counters Shock and draws two",
  ).toEqual(["graveyard", 20, 18]);
  expect(alice.cards("battlefield"), "It makes no token").toEqual([]);
});

export const onlyPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const steps = alice.put("hand", "Three Steps Ahead");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 3 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.put("battlefield", "Holy Strength", { attachedTo: bears });
  const frog = bob.put("hand", "Turn to Frog");

  alice.cast(steps, { modes: [1], targets: [bears] });
  bob.cast(frog, { targets: [bears] });
  game.resolveAll();
  const copy = alice.card("Grizzly Bears", "battlefield", 1);
  expect([copy.is("Bear"), copy.colors], "The original is a blue Frog, but the token is a green Bear").toEqual([
    true,
    ["G"],
  ]);
  expect(
    [copy.tapped, copy.power, copy.toughness],
    "It is an untapped 2/2, without the counters, Aura or Equipment",
  ).toEqual([false, 2, 2]);
});
