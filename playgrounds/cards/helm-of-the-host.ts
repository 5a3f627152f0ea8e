import { expect, scenario } from "judgecall";

export const about = "Helm of the Host";

export const enterTriggers = scenario(({ game, alice }) => {
  const visionary = alice.put("battlefield", "Elvish Visionary");
  alice.put("battlefield", "Helm of the Host", { attachedTo: visionary });

  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect(alice.cards("hand"), "The token Visionary draws Alice a card").toHaveLength(1);
});

export const asItEnters = scenario(({ game, alice }) => {
  const automaton = alice.put("battlefield", "Adaptive Automaton");
  alice.choose("Elf");
  const feeder = alice.put("battlefield", "Spike Feeder");
  const helm = alice.put("battlefield", "Helm of the Host", { attachedTo: automaton });

  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose("Goblin");
  expect(
    alice.card("Adaptive Automaton", "battlefield", 1).is("Goblin"),
    "The token Automaton gets its own choice of type",
  ).toBe(true);

  helm.attachTo(feeder);
  game.advanceTo("beginning of combat", alice);
  game.resolve();
  expect(
    alice.card("Spike Feeder", "battlefield", 1).counters("+1/+1"),
    "A token Spike Feeder enters with two counters",
  ).toBe(2);
});

export const copiesToken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const call = alice.put("hand", "Call of the Herd");
  const frog = bob.put("hand", "Turn to Frog");
  alice.cast(call);
  game.resolveAll();
  const elephant = alice.card("Elephant Token");
  alice.put("battlefield", "Helm of the Host", { attachedTo: elephant });

  bob.cast(frog, { targets: [elephant] });
  game.advanceTo("beginning of combat");
  game.resolveAll();
  const copy = alice.card("Elephant Token", "battlefield", 1);
  expect(
    [copy.is("Elephant"), copy.colors, copy.power],
    "The Elephant is now a Frog, but its copy is a green 3/3 Elephant",
  ).toEqual([true, ["G"], 3]);
});

export const copiesCopy = scenario(({ game, alice, bob }) => {
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone");
  alice.choose(angel);
  alice.put("battlefield", "Helm of the Host", { attachedTo: clone });

  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect(alice.cards("battlefield"), "The token copy of the Clone is a Serra Angel").toEqual([
    "Serra Angel",
    "Helm of the Host",
    "Serra Angel",
  ]);
});

export const creatureLeaves = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Helm of the Host", { attachedTo: bears });

  game.advanceTo("beginning of combat");
  expect(game.stack, "The Helm triggers").toHaveLength(1);
  bears.destroy();
  game.resolveAll();
  expect(alice.cards("battlefield"), "The Bears die in response, so no token is made").toEqual(["Helm of the Host"]);

  game.advanceTo("beginning of combat", alice);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Unattached next turn, it makes nothing either").toEqual(["Helm of the Host"]);
});

export const helmLeaves = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const helm = alice.put("battlefield", "Helm of the Host", { attachedTo: bears });

  game.advanceTo("beginning of combat");
  helm.destroy();
  game.resolveAll();
  expect(alice.cards("battlefield"), "The Helm is destroyed in response, and the Bears are still copied").toEqual([
    "Grizzly Bears",
    "Grizzly Bears",
  ]);
});

export const bothLeave = scenario(({ game, alice, bob }) => {
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone");
  alice.choose(angel);
  const helm = alice.put("battlefield", "Helm of the Host", { attachedTo: clone });

  game.advanceTo("beginning of combat");
  helm.destroy();
  clone.destroy();
  game.resolveAll();
  expect(
    alice.cards("battlefield"),
    "The Helm goes and then the Clone, and the token is the Angel that the Clone last was",
  ).toEqual(["Serra Angel"]);
});

export const onlyPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 3 } });
  alice.put("battlefield", "Helm of the Host", { attachedTo: bears });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.put("battlefield", "Holy Strength", { attachedTo: bears });
  const frog = bob.put("hand", "Turn to Frog");

  bob.cast(frog, { targets: [bears] });
  game.advanceTo("beginning of combat");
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

export const hasteNotCopied = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Helm of the Host", { attachedTo: bears });

  game.advanceTo("beginning of combat");
  game.resolveAll();
  const token = alice.card("Grizzly Bears", "battlefield", 1);
  game.advanceTo("precombat main", bob);
  const clone = bob.put("battlefield", "Clone", { asEffect: true });
  bob.choose(token);
  expect(token.has("haste"), "The token still has haste next turn").toBe(true);
  expect([clone.name, clone.has("haste")], "Bob's Clone of it doesn't").toEqual(["Grizzly Bears", false]);
});

export const notLegendary = scenario(({ game, alice }) => {
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  alice.put("battlefield", "Helm of the Host", { attachedTo: isamaru });

  game.advanceTo("beginning of combat");
  game.resolveAll();
  const token = alice.card(isamaru.name, "battlefield", 1);
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  alice.choose(token);
  expect([token.is("legendary"), clone.is("legendary")], "The token and a Clone of it aren't legendary").toEqual([
    false,
    false,
  ]);
  expect([game.question, alice.cards("battlefield").length], "Alice keeps the Helm and all three Isamarus").toEqual([
    undefined,
    4,
  ]);
});
