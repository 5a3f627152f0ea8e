import { expect, scenario } from "judgecall";

export const about = "Phantasmal Image";

export const entersAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = bob.put("battlefield", "Elvish Visionary");
  const worker = bob.put("battlefield", "Arcbound Worker");
  const voice = bob.put("battlefield", "Voice of All");
  bob.choose("black");

  alice.put("battlefield", "Phantasmal Image", { asEffect: true });
  game.chooseFreely(true, visionary);
  game.resolveAll();
  expect(alice.cards("hand"), "An Image that copies the Visionary draws a card").toHaveLength(1);
  const second = alice.put("battlefield", "Phantasmal Image", { asEffect: true });
  game.chooseFreely(true, worker);
  expect(second.counters("+1/+1"), "One that copies the Worker enters with a counter").toBe(1);
  const third = alice.put("battlefield", "Phantasmal Image", { asEffect: true });
  game.chooseFreely(true, voice, "red");
  expect(
    [third.name, bob.canCast(bob.put("hand", "Shock"), { targets: [third] })],
    "One that copies Voice of All chooses its own color, red, so Shock can't target it",
  ).toEqual(["Voice of All", false]);
});

export const enteringTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const image = alice.put("graveyard", "Phantasmal Image");
  const bears = alice.put("graveyard", "Grizzly Bears");

  alice.cast(alice.put("hand", "Rise of the Dark Realms"));
  game.resolveAll();
  expect(
    game.isLegal(() => alice.choose(bears)),
    "Alice can't choose the Bears that return with the Image",
  ).toBe(false);
  alice.choose(giant);
  expect(image.name, "She can copy the Giant, which was already there").toBe("Hill Giant");
});

export const copiesAToken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.cast(bob.put("hand", "Advent of the Wurm"));
  game.resolveAll();
  const wurm = bob.card("Wurm Token");
  wurm.addCounters("+1/+1");

  const image = alice.put("battlefield", "Phantasmal Image", { asEffect: true });
  game.chooseFreely(true, wurm);
  expect(
    [image.power, image.colors, image.has("trample")],
    "The Image is a green Wurm with 5 power and trample",
  ).toEqual([5, ["G"], true]);
  expect(image.token, "It isn't a token").toBe(false);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  const first = bob.put("battlefield", "Phantasmal Image", { asEffect: true });
  game.chooseFreely(true, giant);

  const second = alice.put("battlefield", "Phantasmal Image", { asEffect: true });
  game.chooseFreely(true, first);
  expect([second.name, second.power], "The second Image enters as a Hill Giant").toEqual(["Hill Giant", 3]);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  bob.put("battlefield", "Rancor", { attachedTo: bears });
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  game.resolveAll();

  const image = alice.put("battlefield", "Phantasmal Image", { asEffect: true });
  game.chooseFreely(true, bears);
  expect(
    [image.colors, image.is("Bear"), image.is("Illusion"), image.is("Frog")],
    "The Image is a green Bear Illusion, not a blue Frog",
  ).toEqual([["G"], true, true, false]);
  expect(
    [image.power, image.toughness, image.tapped],
    "It is an untapped 2/2, with nothing from the counter or the Aura",
  ).toEqual([2, 2, false]);
  bob.cast(bob.put("hand", "Giant Growth"), { targets: [image] });
  game.resolveAll();
  expect(image.zone, "It is sacrificed when it is targeted").toBe("graveyard");
});

export const drawbackIsCopied = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const image = alice.put("battlefield", "Phantasmal Image", { asEffect: true });
  game.chooseFreely(true, giant);

  const clone = bob.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, image);
  expect(clone.is("Illusion"), "A Clone of the Image is an Illusion").toBe(true);
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [clone] });
  game.resolveAll();
  expect(clone.zone, "The Clone is sacrificed when it is targeted").toBe("graveyard");
});
