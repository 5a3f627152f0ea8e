import { expect, scenario } from "judgecall";

export const about = "Mockingbird";

export const entersTrigger = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = bob.put("battlefield", "Elvish Visionary");

  alice.cast(alice.put("hand", "Mockingbird"), { x: 1 });
  game.resolve();
  alice.choose(visionary);
  game.resolveAll();
  expect(alice.cards("hand"), "As an Elvish Visionary, the Mockingbird draws Alice a card").toHaveLength(1);
});

export const entersWith = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const feeder = bob.put("battlefield", "Spike Feeder");
  const voice = bob.put("battlefield", "Voice of All");
  bob.choose("red");
  const first = alice.put("hand", "Mockingbird");

  alice.cast(first, { x: 2 });
  game.resolve();
  alice.choose(feeder);
  expect(first.counters("+1/+1"), "As a Spike Feeder, it enters with two counters").toBe(2);

  alice.cast(alice.put("hand", "Mockingbird"), { x: 3 });
  game.resolve();
  alice.choose(voice);
  expect(game.question?.options, "As a Voice of All, it has Alice choose a color").toEqual(["W", "U", "B", "R", "G"]);
  game.chooseFreely();
});

export const aToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const mockingbird = alice.put("hand", "Mockingbird");
  alice.cast(alice.put("hand", "Call of the Herd"));
  game.resolveAll();
  const elephant = alice.card("Elephant Token");
  elephant.addCounters("+1/+1");

  alice.cast(mockingbird, { x: 0 });
  game.resolve();
  alice.choose(elephant);
  expect(
    [mockingbird.power, mockingbird.colors, mockingbird.is("Elephant")],
    "It is a green 3/3 Elephant, without the token's counter",
  ).toEqual([3, ["G"], true]);
  expect([mockingbird.is("Bird"), mockingbird.has("flying")], "The Elephant copy is also a Bird with flying").toEqual([
    true,
    true,
  ]);
});

export const aCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const clone = alice.put("hand", "Clone");
  const mockingbird = alice.put("hand", "Mockingbird");

  alice.cast(clone);
  game.resolve();
  alice.choose(bears);
  alice.cast(mockingbird, { x: 1 });
  game.resolve();
  alice.choose(clone);
  expect(
    [mockingbird.name, mockingbird.is("Bird"), mockingbird.has("flying")],
    "Copying the Clone, it is Grizzly Bears, and a Bird with flying",
  ).toEqual(["Grizzly Bears", true, true]);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  const mockingbird = alice.put("hand", "Mockingbird");

  alice.cast(mockingbird, { x: 1 });
  bob.cast(bob.put("hand", "Giant Growth"), { targets: [bears] });
  bob.cast(bob.put("hand", "Crimson Wisps"), { targets: [bears] });
  game.resolveAll();
  alice.choose(bears);
  expect([bears.power, bears.colors], "Bob's tapped Bears are red, with 9 power").toEqual([9, ["R"]]);
  expect(
    [mockingbird.power, mockingbird.toughness, mockingbird.colors, mockingbird.tapped],
    "The copy is an untapped green 2/2",
  ).toEqual([2, 2, ["G"], false]);
  expect(
    [mockingbird.is("Bear"), mockingbird.is("Bird"), mockingbird.has("flying")],
    "It is a Bear Bird with flying",
  ).toEqual([true, true, true]);
});

export const allManaSpent = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Sphere of Resistance");
  const giant = bob.put("battlefield", "Hill Giant");
  const mockingbird = alice.put("hand", "Mockingbird");

  alice.cast(mockingbird, { x: 2 });
  game.resolve();
  alice.choose(giant);
  expect(mockingbird.name, "X = 2, the blue mana and the Sphere's tax make four, enough to copy the Giant").toBe(
    "Hill Giant",
  );
});

export const noCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  const mockingbird = alice.put("hand", "Mockingbird");

  alice.cast(mockingbird, { x: 1 });
  game.resolve();
  alice.choose(false);
  expect(
    [mockingbird.power, mockingbird.toughness, mockingbird.is("Bard"), mockingbird.has("flying")],
    "Alice declines, and has a 1/1 Bird Bard with flying",
  ).toEqual([1, 1, true, true]);
});
