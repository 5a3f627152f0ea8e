import { expect, size, test, tokens } from "../testing/kit.ts";

const MAIN = {
  name: "Knight",
  manaCost: "{2}{W}",
  typeLine: "Creature — Human",
  text: "Vigilance",
  power: "2",
  toughness: "3",
};
const inset = (typeLine) => ({ name: "Errand", manaCost: "{U}", typeLine, text: "You gain 1 life." });
const adventurer = (defineFaces, kind = "Adventure") => defineFaces("adventure", MAIN, inset(`Instant — ${kind}`));
const preparer = (defineFaces) =>
  defineFaces(
    "prepare",
    { ...MAIN, text: "{0}: This creature becomes prepared.\n{0}: This creature becomes unprepared." },
    inset("Instant"),
  );
const golem = (defineFaces) =>
  defineFaces("prototype", {
    name: "Golem",
    manaCost: "{7}",
    typeLine: "Artifact Creature — Golem",
    text: "Prototype {1}{R} — 1/1\nHaste",
    power: "7",
    toughness: "7",
  });
const look = (card) => [card.name, card.manaValue, card.colors, card.is("creature")];
const NAMING = "As this artifact enters, choose a card name.\nSpells with the chosen name can't be cast.";

test("716.2, 716.2c, 716.3, 716.3a, 716.3b, 716.4: a card is its Adventure only while cast as one", ({
  game,
  alice,
  defineFaces,
}) => {
  game.startAt("upkeep");
  game.supplyMana();
  const card = alice.put("hand", adventurer(defineFaces));
  expect([look(card), alice.cards("hand"), alice.canCast(card, { face: "Knight" })]).toEqual([
    ["Knight", 3, ["W"], true],
    ["Knight"],
    false,
  ]);
  alice.cast(card, { face: "Errand" });
  expect(look(card)).toEqual(["Errand", 1, ["U"], false]);
});

test("716.3c, 716.3d: a resolved Adventure is exiled to be cast as its card, and a copy is an Adventure too", ({
  game,
  alice,
  defineFaces,
}) => {
  game.supplyMana();
  const card = alice.castFromHand(adventurer(defineFaces), { face: "Errand" });
  alice.effect("Copy target spell.", card);
  expect([alice.life, alice.cards("exile"), alice.canCast(card, { face: "Errand" })]).toEqual([22, ["Knight"], false]);
  expect(alice.castAndResolve(card).zone).toBe("battlefield");
});

test("721.2, 721.2c, 721.3, 721.3a, 721.3b, 721.4: a card is its Omen only while cast as one", ({
  game,
  alice,
  defineFaces,
}) => {
  game.startAt("upkeep");
  game.supplyMana();
  const card = alice.put("hand", adventurer(defineFaces, "Omen"));
  expect([look(card), alice.cards("hand"), alice.canCast(card, { face: "Knight" })]).toEqual([
    ["Knight", 3, ["W"], true],
    ["Knight"],
    false,
  ]);
  alice.cast(card, { face: "Errand" });
  expect(look(card)).toEqual(["Errand", 1, ["U"], false]);
});

test("721.3c, 721.3d: a resolved Omen is shuffled into the library, and a copy is an Omen too", ({
  game,
  alice,
  defineFaces,
}) => {
  game.supplyMana();
  const card = alice.castFromHand(adventurer(defineFaces, "Omen"), { face: "Errand" });
  alice.effect("Copy target spell.", card);
  expect([alice.life, card.zone, alice.library.length]).toEqual([22, "library", 21]);
});

test("716.5, 721.5: the inset spell's name can be chosen", ({ game, alice, bob, defineFaces }) => {
  game.supplyMana();
  const cards = ["Adventure", "Omen"].map((kind) => alice.put("hand", adventurer(defineFaces, kind)));
  bob.permanent("Artifact", NAMING);
  bob.choose("Errand");
  for (const card of cards)
    expect(["Errand", "Knight"].map((face) => alice.canCast(card, { face }))).toEqual([false, true]);
});

test("719.2, 719.3, 719.3a, 719.3b, 719.4, 719.5: a prototyped spell and its permanent have the small cost, color and size", ({
  alice,
  bob,
  defineFaces,
}) => {
  bob.permanent("Artifact", "Your opponents can't cast spells with mana value 5 or greater.");
  const card = alice.castAndResolve(golem(defineFaces), { using: "prototype", mana: "{R}{R}" });
  expect([look(card), size(card), card.has("haste")]).toEqual([["Golem", 2, ["R"], true], "1/1", true]);
  card.destroy();
  expect([look(card), size(card)]).toEqual([["Golem", 7, [], true], "7/7"]);
});

test("719.2a, 719.3c, 719.3d: a copy of a prototyped spell or permanent is small too", ({
  game,
  alice,
  defineFaces,
}) => {
  game.supplyMana();
  const card = alice.castFromHand(golem(defineFaces), { using: "prototype" });
  alice.effect("Copy target spell.", card);
  alice.effect("Create a token that's a copy of target creature.", card);
  expect(tokens(alice).map((token) => [size(token), token.manaValue])).toEqual([
    ["1/1", 2],
    ["1/1", 2],
  ]);
});

test("723.2, 723.2c, 723.3, 723.4: a preparation card is never its prepare spell", ({ game, alice, defineFaces }) => {
  game.supplyMana();
  const card = alice.put("hand", preparer(defineFaces));
  expect([look(card), alice.cards("hand"), alice.canCast(card, { face: "Errand" })]).toEqual([
    ["Knight", 3, ["W"], true],
    ["Knight"],
    false,
  ]);
});

test("723.2a, 723.3a, 723.3b: only a permanent with a prepare spell is prepared, once, until it is unprepared", ({
  alice,
  defineFaces,
}) => {
  const card = alice.put("battlefield", preparer(defineFaces));
  const plain = alice.creature("1/1", "{0}: This creature becomes prepared.");
  for (const one of [card, card, plain]) alice.activateAndResolve(one, { ability: 0 });
  expect([alice.cards("exile"), plain.designations]).toEqual([["Errand"], []]);
  alice.activateAndResolve(card, { ability: 1 });
  expect([alice.cards("exile"), card.designations]).toEqual([[], []]);
});

test("723.3c example, 723.2b: a copy's prepare spell ignores the copy's exceptions, and casting it unprepares", ({
  game,
  alice,
  defineFaces,
}) => {
  game.supplyMana();
  alice.castAndResolve("Croaking Counterpart", { targets: [alice.put("battlefield", preparer(defineFaces))] });
  const frog = alice.activateAndResolve(tokens(alice)[0], { ability: 0 });
  const spell = alice.card("Errand", "exile");
  expect([look(spell), spell.is("Frog")]).toEqual([["Errand", 1, ["U"], false], false]);
  alice.cast(spell);
  expect(frog.designations).toEqual([]);
});

test("723.5: a prepare spell's name can be chosen", ({ game, alice, bob, defineFaces }) => {
  game.supplyMana();
  alice.activateAndResolve(alice.put("battlefield", preparer(defineFaces)), { ability: 0 });
  bob.permanent("Artifact", NAMING);
  bob.choose("Errand");
  expect(alice.canCast(alice.card("Errand", "exile"))).toBe(false);
});

test("716.2a, 716.2b, 721.2a, 721.2b: a permanent has an Adventure or an Omen, and so does a copy of it", ({
  alice,
  defineFaces,
}) => {
  const originals = ["Adventure", "Omen"].map((kind) => alice.put("battlefield", adventurer(defineFaces, kind)));
  for (const original of originals)
    alice.effect("Create a token that's a copy of target creature, except it's blue.", original);
  alice.effect("Each creature that has an Adventure gets +1/+0 until end of turn.");
  alice.effect("Each creature that has an Omen gets +0/+1 until end of turn.");
  expect([...originals, ...tokens(alice)].map(size)).toEqual(["3/3", "2/4", "3/3", "2/4"]);
});
