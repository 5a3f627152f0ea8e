import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

const split = (defineFaces, more = "") =>
  defineFaces(
    "split",
    { name: "Salt", manaCost: "{W}", typeLine: "Instant", text: `You gain 1 life.${more}` },
    { name: "Pepper", manaCost: "{2}{R}", text: `You gain 10 life.${more}` },
  );

const room = (defineFaces) =>
  defineFaces(
    "split",
    {
      name: "Attic",
      manaCost: "{W}",
      typeLine: "Enchantment — Room",
      text: "When you unlock this door, you gain 1 life.",
    },
    { name: "Cellar", manaCost: "{2}{B}", typeLine: "Enchantment — Room", text: "Creatures you control get +1/+1." },
  );

test("709.1, 709.2, 709.4, 709.4b, 709.4c: off the stack it is one card with both halves", ({ alice, defineFaces }) => {
  const card = alice.put("library", split(defineFaces));
  alice.draw();
  expect([alice.cards("hand").length, card.manaValue, card.colors, card.is("instant"), card.is("sorcery")]).toEqual([
    1,
    4,
    ["W", "R"],
    true,
    true,
  ]);
});

test("709.3, 709.3a, 709.3b: only the half that is chosen is judged, and only it is on the stack", ({
  game,
  alice,
  defineFaces,
}) => {
  game.startAt("upkeep");
  game.supplyMana();
  const card = alice.put("hand", split(defineFaces));
  expect(alice.canCast(card, { face: "Pepper" })).toBe(false);
  alice.cast(card, { face: "Salt" });
  expect([card.name, card.manaValue, card.colors, card.is("sorcery")]).toEqual(["Salt", 1, ["W"], false]);
});

test("709.3c: a copy of the card has both halves to cast", ({ alice, defineFaces }) => {
  const card = alice.put("graveyard", split(defineFaces));
  alice.effect("Copy target instant card in your graveyard. You may cast the copy without paying its mana cost.", card);
  alice.choose(true);
  alice.choose("Pepper");
  expect(alice.life).toBe(30);
});

test("709.4a: one half is named, and the whole card has that name", ({ alice, defineFaces }) => {
  const card = alice.put("graveyard", split(defineFaces));
  alice.effect("Choose a card name. Exile all cards with the chosen name from your graveyard.");
  expectIllegal(() => alice.choose("Salt // Pepper"), "201.4b");
  alice.choose("Pepper");
  expect(card.zone).toBe("exile");
});

test("709.4d: a fused spell is both halves", ({ game, alice, defineFaces }) => {
  game.supplyMana();
  const card = alice.put("hand", split(defineFaces, "\nFuse"));
  alice.cast(card, { using: "fuse" });
  expect([card.manaValue, card.colors]).toEqual([4, ["W", "R"]]);
});

test("709.5, 709.5a, 709.5c, 709.5d, 709.5h: only the door that was cast is unlocked, and triggers", ({
  game,
  alice,
  defineFaces,
}) => {
  game.supplyMana();
  const [name, elf] = [room(defineFaces), alice.creature()];
  const cast = alice.castAndResolve(name, { face: "Attic" });
  const shut = alice.put("battlefield", name, { asEffect: true });
  expect([cast.name, cast.manaValue, size(elf), alice.life]).toEqual(["Attic", 1, "2/2", 21]);
  expect([shut.name, shut.manaValue, shut.is("Room")]).toEqual(["", 0, true]);
});

test("709.5e, 709.5i: a door is unlocked as a sorcery without the stack, and the second fully unlocks the Room", ({
  game,
  alice,
  defineFaces,
}) => {
  const card = alice.put("battlefield", room(defineFaces));
  alice.permanent("Artifact", "Whenever you fully unlock a Room, you gain 10 life.");
  alice.spend("{W}", () => alice.use(card, "unlock", { face: "Attic" }));
  expect([card.name, game.stack.length]).toEqual(["Attic", 1]);
  expectIllegal(() => alice.use(card, "unlock"), "709.5e");
  game.resolveAll();
  alice.spend("{B}{B}{B}", () => alice.use(card, "unlock"));
  game.resolveAll();
  expect(alice.life).toBe(31);
});

test("709.5b: a copy of a Room spell still has its other door", ({ game, alice, defineFaces }) => {
  game.supplyMana();
  alice.effect("Copy target spell.", alice.castFromHand(room(defineFaces), { face: "Cellar" }));
  const [copy] = tokens(alice);
  alice.use(copy, "unlock");
  expect(copy.name).toBe("Attic // Cellar");
});

test("709.5f, 709.5g, 709.5j: an effect unlocks or locks the door that its player picks", ({
  alice,
  defineFaces,
  defineData,
}) => {
  const card = alice.put("battlefield", room(defineFaces));
  const what = { ref: "all", filter: { subtypes: ["Room"] } };
  const abilities = ["unlock", "lock"].map((deed) => ({ kind: "activated", cost: {}, effects: [{ do: deed, what }] }));
  const key = alice.put("battlefield", defineData("Key", { types: ["artifact"], abilities }));
  alice.activateAndResolve(key, { ability: 0 });
  alice.choose("Cellar");
  expect(card.name).toBe("Cellar");
  alice.activateAndResolve(key, { ability: 1 });
  expect(card.name).toBe("");
});
