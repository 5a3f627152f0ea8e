import { expect, scenario } from "judgecall";

export const about = "Spark Double";

export const enterTriggers = scenario(({ game, alice }) => {
  game.supplyMana();
  const spark = alice.put("hand", "Spark Double");
  const visionary = alice.put("battlefield", "Elvish Visionary");

  alice.cast(spark);
  game.resolve();
  alice.choose(visionary);
  game.resolveAll();
  expect(alice.cards("hand"), "Entering as Elvish Visionary, the Double draws a card").toHaveLength(1);
});

export const asItEnters = scenario(({ game, alice }) => {
  const automaton = alice.put("battlefield", "Adaptive Automaton");
  alice.choose("Elf");
  const feeder = alice.put("battlefield", "Spike Feeder");

  const first = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(automaton);
  alice.choose("Goblin");
  expect(first.is("Goblin"), "As an Adaptive Automaton, the Double gets its own choice of type").toBe(true);

  const second = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(feeder);
  game.chooseFreely();
  expect(second.counters("+1/+1"), "As a Spike Feeder, another enters with the Feeder's two counters and its own").toBe(
    3,
  );
});

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const spark = alice.put("graveyard", "Spark Double");
  const angel = alice.put("graveyard", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rise = alice.put("hand", "Rise of the Dark Realms");

  alice.cast(rise);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(angel)),
    "The Double can't copy the Angel that returns with it",
  ).toBe(false);
  alice.choose(bears);
  expect([spark.name, angel.zone], "It copies the Bears, which were already there").toEqual([
    "Grizzly Bears",
    "battlefield",
  ]);
});

export const loyalty = scenario(({ alice }) => {
  const jace = alice.put("battlefield", "Jace Beleren", { counters: { loyalty: 9 } });

  const spark = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(jace);
  expect(spark.counters("loyalty"), "Copying a Jace with 9 loyalty, it has his printed 3 plus one").toBe(4);
});

export const countersAddUp = scenario(({ game, alice }) => {
  const feeder = alice.put("battlefield", "Spike Feeder");
  alice.put("battlefield", "Grumgully, the Generous");

  const spark = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(feeder);
  game.chooseFreely();
  expect(spark.counters("+1/+1"), "It has two counters as a Spike Feeder, one from Grumgully and one of its own").toBe(
    4,
  );
});

export const copiesToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const call = alice.put("hand", "Call of the Herd");
  const growth = alice.put("hand", "Giant Growth");
  alice.cast(call);
  game.resolveAll();
  const elephant = alice.card("Elephant Token");
  alice.cast(growth, { targets: [elephant] });
  game.resolveAll();

  const spark = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(elephant);
  expect(
    [spark.is("Elephant"), spark.colors, spark.basePower, spark.power],
    "The Double is a green 3/3 Elephant, plus its counter",
  ).toEqual([true, ["G"], 3, 4]);
  expect(spark.token, "It is no token").toBe(false);
});

export const copiesCopy = scenario(({ alice, bob }) => {
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone");
  alice.choose(angel);

  const spark = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(clone);
  expect([spark.name, spark.has("flying")], "Copying Alice's Clone, the Double is a Serra Angel").toEqual([
    "Serra Angel",
    true,
  ]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const ballista = alice.put("hand", "Walking Ballista");
  const spark = alice.put("hand", "Spark Double");

  alice.cast(ballista, { x: 3 });
  game.resolveAll();
  alice.cast(spark);
  game.resolve();
  alice.choose(ballista);
  game.chooseFreely();
  expect(
    [spark.name, spark.manaValue, spark.counters("+1/+1")],
    "The copy of a Ballista cast for X = 3 has mana value 0 and only the Double's own counter",
  ).toEqual(["Walking Ballista", 0, 1]);
});

export const animatedGideon = scenario(({ game, alice }) => {
  const gideon = alice.put("battlefield", "Gideon, Ally of Zendikar");
  alice.activate(gideon, { ability: 0 });
  game.resolveAll();

  const spark = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(gideon);
  expect(
    [gideon.is("creature"), spark.is("creature")],
    "Gideon has made himself a creature, but the copy isn't one",
  ).toEqual([true, false]);
  expect([spark.counters("loyalty"), spark.counters("+1/+1")], "It gets only the extra loyalty counter").toEqual([
    5, 0,
  ]);
});

export const blackblade = scenario(({ game, alice }) => {
  const gideon = alice.put("battlefield", "Gideon Blackblade");

  const spark = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(gideon);
  game.chooseFreely();
  expect(
    [spark.is("creature"), spark.is("planeswalker")],
    "On Alice's turn the copy is a planeswalker creature",
  ).toEqual([true, true]);
  expect([spark.counters("loyalty"), spark.counters("+1/+1")], "It gets an extra counter of each kind").toEqual([5, 1]);
});

export const onlyPrinted = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 3 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.put("battlefield", "Flight", { attachedTo: bears });
  const frog = alice.put("hand", "Turn to Frog");
  alice.cast(frog, { targets: [bears] });
  game.resolveAll();

  const spark = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(bears);
  expect(
    [spark.is("Bear"), spark.colors, spark.basePower],
    "The Bears are a blue 1/1 Frog, but the copy is a green 2/2 Bear",
  ).toEqual([true, ["G"], 2]);
  expect(
    [spark.tapped, spark.power, spark.has("flying")],
    "It is untapped, with only its own counter and no help from the Aura or Equipment",
  ).toEqual([false, 3, false]);
});

export const notLegendary = scenario(({ game, alice }) => {
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");

  const spark = alice.put("battlefield", "Spark Double", { asEffect: true });
  alice.choose(isamaru);
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  alice.choose(spark);
  expect([spark.is("legendary"), clone.is("legendary")], "The Double and a Clone of it aren't legendary").toEqual([
    false,
    false,
  ]);
  expect([game.question, alice.cards("battlefield")], "Alice keeps all three Isamarus").toEqual([
    undefined,
    [isamaru.name, isamaru.name, isamaru.name],
  ]);
});
