import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const FRONT = {
  name: "Pup",
  manaCost: "{1}{G}",
  typeLine: "Creature — Wolf",
  text: "Reach",
  power: "1",
  toughness: "1",
};
const BACK = { name: "Howler", typeLine: "Creature — Horror", text: "Trample", power: "6", toughness: "6" };
const TRANSFORM = "Transform target permanent.";

test("712.1, 712.2, 712.6, 712.6a, 712.6c, 712.6d, 712.15: the face that is up is all there is, but for the mana value", ({
  alice,
  defineFaces,
}) => {
  const card = alice.put("battlefield", defineFaces("transform", FRONT, BACK));
  const look = () => [card.name, size(card), card.has("reach"), card.has("trample"), card.manaValue];
  alice.effect("Target creature gets +1/+0 until end of turn.", card);
  expect(look()).toEqual(["Pup", "2/1", true, false, 2]);
  alice.effect(TRANSFORM, card);
  expect(look()).toEqual(["Howler", "7/6", false, true, 2]);
  card.destroy();
  expect(look()).toEqual(["Pup", "1/1", true, false, 2]);
});

test("712.3, 712.6e, 712.8b, 712.8c, 712.10: a modal card is cast, judged and put into play as the chosen face", ({
  alice,
  bob,
  defineFaces,
}) => {
  bob.permanent("Artifact", "Your opponents can't cast green spells.");
  const card = alice.put("hand", defineFaces("modal_dfc", FRONT, { ...BACK, manaCost: "{B}" }));
  alice.castAndResolve(card, { face: "Howler", mana: "{B}" });
  expect([card.name, card.manaValue, card.zone]).toEqual(["Howler", 1, "battlefield"]);
  alice.effect(TRANSFORM, card);
  expect(card.name).toBe("Pup");
});

test("712.6b, 712.8, 712.8a, 712.8d: it is cast front face up, unless its front face lets it be cast transformed", ({
  game,
  alice,
  defineFaces,
}) => {
  game.supplyMana();
  const name = defineFaces("transform", { ...FRONT, text: "Disturb {0}" }, BACK);
  const [held, buried] = [alice.put("hand", name), alice.put("graveyard", name)];
  expect(alice.canCast(held, { face: "Howler" })).toBe(false);
  alice.cast(buried);
  expect([buried.name, buried.zone, buried.manaValue]).toEqual(["Howler", "stack", 2]);
});

test("712.7: a copy of a double-faced permanent can't transform unless it has two faces itself", ({
  alice,
  defineFaces,
}) => {
  const copy = alice.creature();
  alice.effect(
    "Target creature becomes a copy of another target creature.",
    copy,
    alice.put("battlefield", defineFaces("transform", FRONT, BACK)),
  );
  alice.effect(TRANSFORM, copy);
  expect(copy.name).toBe("Pup");
});

test("712.9, 712.11, 712.11b: its land face is played, but an effect brings in only a front face that is a permanent", ({
  alice,
  defineFaces,
}) => {
  const name = defineFaces(
    "modal_dfc",
    { name: "Gust", manaCost: "{0}", text: "Draw a card." },
    { name: "Cove", typeLine: "Land" },
  );
  const card = alice.put("hand", name);
  alice.play(card);
  expect(card.name).toBe("Cove");
  const wolf = alice.put("battlefield", defineFaces("transform", FRONT, BACK), { transformed: true });
  alice.effect("Exile all permanents, then return them to the battlefield under their owners' control.");
  expect([card.zone, wolf.name]).toEqual(["exile", "Pup"]);
});

test("712.11a: only a double-faced card can be put onto the battlefield transformed", ({ alice, defineFaces }) => {
  const [wolf, elf] = [
    alice.put("graveyard", defineFaces("transform", FRONT, BACK)),
    alice.creature("1/1", "", { zone: "graveyard" }),
  ];
  alice.effect("Return all creature cards from your graveyard to the battlefield transformed.");
  expect([wolf.name, elf.zone]).toEqual(["Howler", "graveyard"]);
});

test("712.12, 712.12a, 712.13: it can enter face down and then can't transform, but can't be turned face down", ({
  game,
  alice,
  defineFaces,
}) => {
  game.supplyMana();
  const card = alice.put("library", defineFaces("transform", FRONT, BACK));
  alice.effect("Manifest the top card of your library.");
  alice.effect(TRANSFORM, card);
  expect(size(card)).toBe("2/2");
  alice.turnFaceUp(card);
  alice.effect("Turn target creature face down.", card);
  expect(card.name).toBe("Pup");
});

test("712.14: exiled face down, it is hidden", ({ alice, bob, defineFaces }) => {
  const card = alice.put("library", defineFaces("transform", FRONT, BACK));
  alice.effect("Exile the top card of your library face down.");
  expect([card.name, bob.canLookAt(card)]).toEqual(["", false]);
});

test("712.16: either face's name can be chosen, but not both", ({ alice, defineFaces }) => {
  const card = alice.put("battlefield", defineFaces("transform", FRONT, BACK), { transformed: true });
  alice.effect("Choose a card name. Destroy all creatures with the chosen name.");
  expectIllegal(() => alice.choose("Pup // Howler"), "201.4");
  alice.choose("Howler");
  expect(card.zone).toBe("graveyard");
});

test("701.27g: a delayed ability doesn't transform a permanent that has transformed since it was created", ({
  game,
  alice,
  defineFaces,
}) => {
  const text = "{0}: Transform this creature at the beginning of the next end step.";
  const card = alice.put("battlefield", defineFaces("transform", { ...FRONT, text }, BACK));
  alice.activateAndResolve(card);
  alice.effect(TRANSFORM, card);
  game.advanceTo("upkeep");
  expect(card.name).toBe("Howler");
});

test("710.2 example, 710.1, 710.1a, 710.1b, 710.1c, 710.4: a flip card is its lower half only while flipped on the battlefield", ({
  game,
  alice,
}) => {
  const akki = alice.put("battlefield", "Akki Lavarunner");
  alice.permanent("Enchantment", "Legendary creatures get +2/+2.");
  expect(size(akki)).toBe("1/1");
  alice.playCombat(akki);
  game.resolveAll();
  expect([akki.name, size(akki), akki.colors, akki.manaValue, akki.has("haste")]).toEqual([
    "Tok-Tok, Volcano Born",
    "4/4",
    ["R"],
    4,
    false,
  ]);
  akki.moveTo("library");
  expect(akki.is("legendary")).toBe(false);
  akki.moveTo("battlefield");
  expect(akki.name).toBe("Akki Lavarunner");
});

test("710.5: the flipped name can be chosen", ({ alice, defineFaces }) => {
  const card = alice.activateAndResolve(
    alice.put("battlefield", defineFaces("flip", { ...FRONT, text: "{0}: Flip this creature." }, BACK)),
  );
  alice.effect("Choose a card name. Destroy all creatures with the chosen name.");
  alice.choose("Howler");
  expect(card.zone).toBe("graveyard");
});
