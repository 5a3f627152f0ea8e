import { expect, scenario } from "judgecall";

export const about = "Glasspool Mimic // Glasspool Shore";

export const entersAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = alice.put("battlefield", "Elvish Visionary");
  const worker = alice.put("battlefield", "Arcbound Worker");
  const voice = alice.put("battlefield", "Voice of All");
  alice.choose("black");

  alice.put("battlefield", "Glasspool Mimic", { asEffect: true });
  game.chooseFreely(true, visionary);
  game.resolveAll();
  expect(alice.cards("hand"), "A Mimic that copies the Visionary draws a card").toHaveLength(1);
  const second = alice.put("battlefield", "Glasspool Mimic", { asEffect: true });
  game.chooseFreely(true, worker);
  expect(second.counters("+1/+1"), "One that copies the Worker enters with a counter").toBe(1);
  const third = alice.put("battlefield", "Glasspool Mimic", { asEffect: true });
  game.chooseFreely(true, voice, "red");
  expect(
    [third.name, bob.canCast(bob.put("hand", "Shock"), { targets: [third] })],
    "One that copies Voice of All chooses its own color, red, so Shock can't target it",
  ).toEqual(["Voice of All", false]);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Rancor", { attachedTo: bears });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  game.resolveAll();

  const mimic = alice.put("battlefield", "Glasspool Mimic", { asEffect: true });
  game.chooseFreely(true, bears);
  expect([mimic.colors, mimic.is("Bear"), mimic.is("Frog")], "The Mimic is a green Bear, not a blue Frog").toEqual([
    ["G"],
    true,
    false,
  ]);
  expect([mimic.is("Shapeshifter"), mimic.is("Rogue")], "It is also a Shapeshifter Rogue").toEqual([true, true]);
  expect(
    [mimic.power, mimic.toughness, mimic.tapped],
    "It is an untapped 2/2, with nothing from the counter, the Aura or the Equipment",
  ).toEqual([2, 2, false]);
});

export const animatedLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const village = alice.put("battlefield", "Treetop Village");
  alice.activate(village, { ability: 1 });
  game.resolveAll();

  const mimic = alice.put("battlefield", "Glasspool Mimic", { asEffect: true });
  game.chooseFreely(true, village);
  expect(
    [mimic.name, mimic.is("creature"), mimic.is("Rogue")],
    "The Mimic is a Treetop Village, but no creature and no Rogue",
  ).toEqual(["Treetop Village", false, false]);
  alice.activate(mimic, { ability: 1 });
  game.resolveAll();
  expect(
    [mimic.is("Ape"), mimic.is("Shapeshifter"), mimic.is("Rogue")],
    "Animated, it is an Ape, but still no Shapeshifter Rogue",
  ).toEqual([true, false, false]);
});

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const mimic = alice.put("graveyard", "Glasspool Mimic");
  const bears = alice.put("graveyard", "Grizzly Bears");

  alice.cast(alice.put("hand", "Rise of the Dark Realms"));
  game.resolveAll();
  expect(
    game.isLegal(() => alice.choose(bears)),
    "Alice can't choose the Bears that return with the Mimic",
  ).toBe(false);
  alice.choose(giant);
  expect(mimic.name, "She can copy the Giant, which was already there").toBe("Hill Giant");
});

export const typesAreCopied = scenario(({ game, alice, bob }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  const mimic = alice.put("battlefield", "Glasspool Mimic", { asEffect: true });
  game.chooseFreely(true, giant);

  const clone = bob.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, mimic);
  expect(
    [clone.is("Giant"), clone.is("Shapeshifter"), clone.is("Rogue")],
    "Bob's Clone of it is a Giant Shapeshifter Rogue",
  ).toEqual([true, true, true]);
});

export const copiesAToken = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.cast(alice.put("hand", "Advent of the Wurm"));
  game.resolveAll();
  const wurm = alice.card("Wurm Token");
  wurm.addCounters("+1/+1");

  const mimic = alice.put("battlefield", "Glasspool Mimic", { asEffect: true });
  game.chooseFreely(true, wurm);
  expect(
    [mimic.power, mimic.colors, mimic.has("trample")],
    "The Mimic is a green Wurm with 5 power and trample",
  ).toEqual([5, ["G"], true]);
  expect(mimic.token, "It isn't a token").toBe(false);
});

export const copyOfACopy = scenario(({ game, alice }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  const first = alice.put("battlefield", "Glasspool Mimic", { asEffect: true });
  game.chooseFreely(true, giant);
  giant.destroy();

  const second = alice.put("battlefield", "Glasspool Mimic", { asEffect: true });
  game.chooseFreely(true, first);
  expect([second.name, second.power], "The second Mimic enters as a Hill Giant").toEqual(["Hill Giant", 3]);
});
