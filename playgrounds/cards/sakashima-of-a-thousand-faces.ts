import { expect, scenario } from "judgecall";

export const about = "Sakashima of a Thousand Faces";

export const enterAbilities = scenario(({ game, alice }) => {
  const visionary = alice.put("battlefield", "Elvish Visionary");
  const feeder = alice.put("battlefield", "Spike Feeder");
  const automaton = alice.put("battlefield", "Adaptive Automaton");
  alice.choose("Elf");

  alice.put("battlefield", "Sakashima of a Thousand Faces", { asEffect: true });
  alice.choose(visionary);
  game.resolveAll();
  expect(alice.cards("hand"), "As Elvish Visionary, Sakashima draws a card").toHaveLength(1);

  const second = alice.put("battlefield", "Sakashima of a Thousand Faces", { asEffect: true });
  alice.choose(feeder);
  expect(second.counters("+1/+1"), "As Spike Feeder, another enters with two counters").toBe(2);

  const third = alice.put("battlefield", "Sakashima of a Thousand Faces", { asEffect: true });
  alice.choose(automaton);
  alice.choose("Goblin");
  expect(third.is("Goblin"), "As Adaptive Automaton, a third gets its own choice of type").toBe(true);
});

export const staysCommander = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const sakashima = alice.put("command", "Sakashima of a Thousand Faces");
    const bears = alice.put("battlefield", "Grizzly Bears");

    alice.cast(sakashima);
    game.resolve();
    alice.choose(bears);
    expect([sakashima.name, sakashima.commander], "As Grizzly Bears, Sakashima is still Alice's commander").toEqual([
      "Grizzly Bears",
      true,
    ]);
  },
  { format: "commander" },
);

export const copiesCommander = scenario(
  ({ alice }) => {
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });

    const sakashima = alice.put("battlefield", "Sakashima of a Thousand Faces", { asEffect: true });
    alice.choose(isamaru);
    expect([sakashima.name, sakashima.commander], "The copy of Isamaru is no commander").toEqual([
      "Isamaru, Hound of Konda",
      false,
    ]);
  },
  { format: "commander" },
);

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const sakashima = alice.put("graveyard", "Sakashima of a Thousand Faces");
  const angel = alice.put("graveyard", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rise = alice.put("hand", "Rise of the Dark Realms");

  alice.cast(rise);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(angel)),
    "Sakashima can't copy the Angel that returns with it",
  ).toBe(false);
  alice.choose(bears);
  expect([sakashima.name, angel.zone], "It copies the Bears, which were already there").toEqual([
    "Grizzly Bears",
    "battlefield",
  ]);
});

export const copyOfSakashima = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const sakashima = alice.put("battlefield", "Sakashima of a Thousand Faces");
  alice.choose(bears);

  const clone = bob.put("battlefield", "Clone", { asEffect: true });
  bob.choose(sakashima);
  expect([clone.name, clone.has("partner")], "Bob's Clone is a Grizzly Bears with partner").toEqual([
    "Grizzly Bears",
    true,
  ]);
  bob.put("battlefield", "Isamaru, Hound of Konda", { asEffect: true });
  bob.put("battlefield", "Isamaru, Hound of Konda", { asEffect: true });
  expect([game.question, bob.cards("battlefield").length], "It lets him keep two Isamarus").toEqual([undefined, 3]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const hydra = alice.put("hand", "Mistcutter Hydra");
  alice.put("battlefield", "Glorious Anthem");

  alice.cast(hydra, { x: 3 });
  game.resolveAll();
  const sakashima = alice.put("battlefield", "Sakashima of a Thousand Faces", { asEffect: true });
  alice.choose(hydra);
  expect(
    [sakashima.name, sakashima.manaValue, sakashima.counters("+1/+1")],
    "The copy of a Hydra cast for X = 3 has mana value 1 and no counters",
  ).toEqual(["Mistcutter Hydra", 1, 0]);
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

  const sakashima = alice.put("battlefield", "Sakashima of a Thousand Faces", { asEffect: true });
  alice.choose(elephant);
  expect(
    [sakashima.is("Elephant"), sakashima.colors, sakashima.power],
    "Sakashima is a green 3/3 Elephant, without the Giant Growth",
  ).toEqual([true, ["G"], 3]);
  expect(sakashima.token, "It is no token").toBe(false);
});

export const copiesCopy = scenario(({ alice, bob }) => {
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone");
  alice.choose(angel);

  const sakashima = alice.put("battlefield", "Sakashima of a Thousand Faces", { asEffect: true });
  alice.choose(clone);
  expect(sakashima.name, "Copying Alice's Clone, Sakashima is a Serra Angel").toBe("Serra Angel");
});

export const legendRule = scenario(({ game, alice }) => {
  const sakashima = alice.put("battlefield", "Sakashima of a Thousand Faces");
  const first = alice.put("battlefield", "Isamaru, Hound of Konda", { asEffect: true });
  const second = alice.put("battlefield", "Isamaru, Hound of Konda", { asEffect: true });
  const third = alice.put("battlefield", "Isamaru, Hound of Konda", { asEffect: true });
  expect([game.question, alice.cards("battlefield").length], "With Sakashima, Alice keeps three Isamarus").toEqual([
    undefined,
    4,
  ]);

  sakashima.destroy();
  expect([game.question?.player, game.stack.length], "As soon as it is gone, she has to choose one").toEqual([
    alice,
    0,
  ]);
  alice.choose(second);
  expect([first.zone, second.zone, third.zone], "The other two go to the graveyard").toEqual([
    "graveyard",
    "battlefield",
    "graveyard",
  ]);
});

export const onlyPrinted = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 3 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.put("battlefield", "Holy Strength", { attachedTo: bears });
  const frog = alice.put("hand", "Turn to Frog");
  alice.cast(frog, { targets: [bears] });
  game.resolveAll();

  const sakashima = alice.put("battlefield", "Sakashima of a Thousand Faces", { asEffect: true });
  alice.choose(bears);
  expect(
    [sakashima.is("Bear"), sakashima.colors, sakashima.has("partner")],
    "The Bears are a blue Frog, but the copy is a green Bear with partner",
  ).toEqual([true, ["G"], true]);
  expect(
    [sakashima.tapped, sakashima.power],
    "It is untapped, with power 2 and no help from counters, Aura or Equipment",
  ).toEqual([false, 2]);
});

export const animatedLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const vault = alice.put("battlefield", "Mutavault");
  alice.activate(vault, { ability: 1 });
  game.resolveAll();

  const sakashima = alice.put("battlefield", "Sakashima of a Thousand Faces", { asEffect: true });
  alice.choose(vault);
  expect([sakashima.name, sakashima.is("creature")], "Sakashima is a Mutavault, and no creature").toEqual([
    "Mutavault",
    false,
  ]);
});
