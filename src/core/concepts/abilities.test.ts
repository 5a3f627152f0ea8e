import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("113.1a, 113.2, 113.2d, 113.3d, 113.6, 117.2b: a static ability grants others an ability at once, and only from the battlefield", ({
  game,
  alice,
}) => {
  const [lord, elf] = [alice.creature("1/1", "Creatures you control have flying.", { zone: "hand" }), alice.creature()];
  alice.cast(lord);
  expect(elf.has("flying")).toBe(false);
  game.resolve();
  expect([lord.has("flying"), elf.has("flying"), game.stack]).toEqual([true, true, []]);
});

test("113.1b: a player can have an ability", ({ alice, bob }) => {
  bob.permanent("Enchantment", "You have hexproof.");
  expectIllegal(() => alice.cast(alice.spell("Target player loses 1 life."), { targets: [bob] }));
});

test("113.1c, 113.3b, 113.9: an ability on the stack is an object, but no spell", ({ game, alice, bob }) => {
  alice.activate(alice.creature("1/1", "{0}: You gain 1 life."));
  const [ability] = game.stack;
  expectIllegal(() => bob.cast(bob.spell("Counter target spell."), { targets: [ability] }));
  bob.effect("Counter target activated ability.", ability);
  expect(alice.life).toBe(20);
});

test("113.2b, 113.6d, 118.9, 118.9b, 118.9c: an alternative cost is an optional ability of the card, and leaves its mana value", ({
  alice,
}) => {
  const offer = () =>
    alice.spell("You may pay 3 life rather than pay this spell's mana cost.\nDraw a card.", { cost: "{U}{U}" });
  const spell = offer();
  alice.cast(spell);
  expect([spell.manaValue, alice.life]).toEqual([2, 17]);
  alice.spend("{U}{U}", () => alice.cast(offer(), { using: "normal" }));
  expect(alice.life).toBe(17);
});

test("113.2c, 113.10b: each instance of an ability works, and losing it removes them all", ({ game, alice }) => {
  const elf = alice.creature("2/2", "Exalted\nFlying");
  alice.aura(elf, "Enchanted creature has flying and exalted.");
  alice.effect("Target creature loses flying until end of turn.", elf);
  alice.attack(elf);
  game.resolveAll();
  expect([size(elf), elf.has("flying")]).toEqual(["4/4", false]);
});

test("113.3a, 304.2, 307.2: an instant or sorcery does what it says, and then goes to the graveyard", ({ alice }) => {
  for (const type of ["Instant", "Sorcery"])
    alice.castAndResolve(alice.spell("You gain 1 life for each card in your graveyard.", { type }));
  expect([alice.life, alice.cards("graveyard").length]).toEqual([21, 2]);
});

test("113.6a: an ability that defines power works in every zone", ({ alice }) => {
  alice.permanent("Land");
  const text = "This creature's power and toughness are each equal to the number of lands you control.";
  expect(["hand", "graveyard", "exile", "library"].map((zone) => size(alice.creature("*/*", text, { zone })))).toEqual([
    "1/1",
    "1/1",
    "1/1",
    "1/1",
  ]);
});

test("113.6c: an ability that says where it doesn't work works everywhere else", ({ alice }) => {
  expect(
    ["hand", "graveyard", "battlefield"].map((zone) => alice.put(zone, "Grist, the Hunger Tide").is("creature")),
  ).toEqual([true, true, false]);
});

test("113.6e: a restriction on casting a card works from the hand", ({ game, alice }) => {
  const spell = alice.spell("Cast this spell only during combat.\nYou gain 1 life.");
  expectIllegal(() => alice.cast(spell));
  game.advanceTo("beginning of combat");
  expect(alice.castAndResolve(spell).zone).toBe("graveyard");
});

test("113.6f: leave to cast a card from a zone works in that zone", ({ alice }) => {
  expect(
    alice.castAndResolve(alice.creature("2/2", "You may cast this card from exile.", { zone: "exile" })).zone,
  ).toBe("battlefield");
});

test("113.6g, 113.6h: 'can't be countered' works on the stack, and 'enters tapped' on the way in", ({ alice, bob }) => {
  const elf = alice.creature("2/2", "This spell can't be countered.\nThis creature enters tapped.", { zone: "hand" });
  alice.cast(elf);
  bob.effect("Counter target spell.", elf);
  expect([elf.zone, elf.tapped]).toEqual(["battlefield", true]);
});

test("113.6i: a creature that can't have counters doesn't enter with them", ({ alice }) => {
  const kite = alice.put("graveyard", "Tatterkite");
  alice.effect("Return target creature card from your graveyard to the battlefield with a +1/+1 counter on it.", kite);
  expect([kite.zone, kite.counters("+1/+1")]).toEqual(["battlefield", 0]);
});

test("113.6j: an ability works from the zone where its cost can be paid", ({ alice }) => {
  const text = "Exile this card from your graveyard: You gain 1 life.";
  expectIllegal(() => alice.activate(alice.creature("2/2", text)));
  expect(alice.activateAndResolve(alice.creature("2/2", text, { zone: "graveyard" })).zone).toBe("exile");
});

test("113.6k: each trigger condition works from the zone where it can be met", ({ alice }) => {
  const text = "When you cycle this card and when this creature dies, you gain 1 life.\nCycling {0}";
  alice.activateAndResolve(alice.creature("2/2", text, { zone: "hand" }));
  alice.effect("Destroy target creature.", alice.creature("2/2", text));
  expect(alice.life).toBe(22);
});

test("113.7, 113.7a: an ability outlives its source, which deals the damage as it last was", ({ game, alice, bob }) => {
  const elf = alice.creature("2/2", "Lifelink\n{0}: This creature deals damage equal to its power to any target.");
  alice.activate(elf, { targets: [bob] });
  expect(game.stack[0].source).toBe(elf);
  bob.effect("Target creature gets +1/+1 until end of turn. Destroy it.", elf);
  expect([alice.life, bob.life]).toEqual([23, 17]);
});

test("113.10a: a granted ability keeps its activation instructions", ({ alice }) => {
  const elf = alice.creature();
  alice.aura(elf, 'Enchanted creature has "{0}: You gain 1 life. Activate only once each turn."');
  alice.activateAndResolve(elf);
  expectIllegal(() => alice.activate(elf));
});

test("113.11, 122.1b: a creature that can't have flying gets it from no effect or counter, but gets the rest", ({
  alice,
  bob,
}) => {
  const [mine, theirs] = [alice.creature("2/2", "", { counters: { reach: 1 } }), bob.creature("2/2", "Flying")];
  alice.permanent("Enchantment", "Creatures your opponents control lose flying and can't have or gain flying.");
  bob.effect("Target creature gets +1/+1 and gains flying until end of turn. Put a flying counter on it.", theirs);
  expect([size(theirs), theirs.has("flying"), mine.has("reach")]).toEqual(["3/3", false, true]);
});
