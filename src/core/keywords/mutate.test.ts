import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

/** Casts a 4/4 Beast with mutate and this text onto the host, and resolves everything. */
function mutate(player, host, end, text = "Reach", details = {}) {
  const card = player.creature("4/4 Beast", `Mutate {0}\n${text}`, { zone: "hand", ...details });
  player.castAndResolve(card, { using: "mutate", targets: [host] });
  player.choose(end);
  return card;
}

const wolf = (defineFaces, front = "", back = "Trample") =>
  defineFaces(
    "transform",
    { name: "Pup", manaCost: "{2}", typeLine: "Creature — Wolf", text: front, power: "1", toughness: "1" },
    { name: "Howler", typeLine: "Creature — Wolf", text: back, power: "6", toughness: "6" },
  );

test("702.140a mutate: the mutate cost is paid, and the spell targets a non-Human with the same owner", ({
  game,
  alice,
  bob,
}) => {
  const [human, elf, theirs] = [
    alice.creature("1/1 Human"),
    alice.creature("1/1", "", { controller: bob }),
    bob.creature("1/1", "", { controller: alice }),
  ];
  const beast = alice.creature("4/4 Beast", "Mutate {G}", { zone: "hand", cost: "{5}" });
  alice.addMana("{G}");
  for (const wrong of [human, theirs])
    expectIllegal(() => alice.cast(beast, { using: "mutate", targets: [wrong] }), "601.2c");
  alice.cast(beast, { using: "mutate", targets: [elf] });
  expect([alice.manaPool, beast.manaValue]).toEqual(["", 5]);
  game.resolveAll();
  alice.choose("top");
  expect(beast.controller).toBe(bob);
});

test("702.140b: with its target gone, the spell enters as a creature and nothing mutates", ({ alice, bob }) => {
  const host = alice.creature();
  const beast = alice.creature(
    "4/4 Beast",
    "Mutate {0}\nWhenever this creature mutates, you gain 3 life.\nWhen this creature enters, you gain 1 life.",
    { zone: "hand" },
  );
  alice.cast(beast, { using: "mutate", targets: [host] });
  bob.effect("Destroy target creature.", host);
  expect([beast.zone, beast.components.length, alice.life]).toEqual(["battlefield", 1, 21]);
});

test("702.140c, 702.140e, 731.1, 731.2, 731.2a: the top card gives the characteristics, and every card its abilities", ({
  alice,
}) => {
  const host = alice.creature("1/1 Bird", "Flying", { name: "Finch", cost: "{W}" });
  mutate(alice, host, "top", "Reach", { name: "Brute", cost: "{3}{G}" });
  mutate(alice, host, "bottom", "Vigilance", { name: "Lurker", size: "9/9" });
  expect([host.name, size(host), host.colors, host.manaValue, host.is("Bird")]).toEqual([
    "Brute",
    "4/4",
    ["G"],
    4,
    false,
  ]);
  expect(["flying", "reach", "vigilance"].map((word) => host.has(word))).toEqual([true, true, true]);
  expect([host.components, alice.cards("battlefield")]).toEqual([["Brute", "Finch", "Lurker"], ["Brute"]]);
});

test("702.140d: each mutation triggers every such ability, and X counts the mutations", ({ alice }) => {
  const host = alice.creature();
  const text =
    "Whenever this creature mutates, you gain X life, where X is the number of times this creature has mutated.";
  mutate(alice, host, "top", text);
  expect(alice.life).toBe(21);
  mutate(alice, host, "bottom");
  expect(alice.life).toBe(23);
});

test("702.140f: an effect on the spell applies to the permanent that it merges with", ({ game, alice }) => {
  const host = alice.creature();
  const beast = alice.creature("4/4 Beast", "Mutate {0}", { zone: "hand" });
  alice.cast(beast, { using: "mutate", targets: [host] });
  alice.cast(alice.spell("Target spell becomes blue."), { targets: [beast] });
  game.resolveAll();
  alice.choose("bottom");
  expect(host.colors).toEqual(["U"]);
});

test("731.2b, 731.2c: it doesn't enter, and keeps its counters, effects, Auras and readiness to attack", ({
  alice,
}) => {
  const host = alice.creature("1/1", "", { counters: { "+1/+1": 1 } });
  alice.permanent("Enchantment", "Whenever a creature enters, you gain 5 life.");
  alice.aura(host, "Enchanted creature gets +0/+1.");
  alice.effect("Target creature gets +2/+0 until end of turn.", host);
  const beast = mutate(alice, host, "top", "This creature enters tapped.");
  expect([size(beast), alice.life, beast.tapped, beast.summoningSick]).toEqual(["7/6", 20, false, false]);
});

test("731.2c: an ability limited to once each turn can't be used again after a merge", ({ alice }) => {
  const host = alice.creature("1/1", "{0}: You gain 1 life. Activate only once each turn.");
  alice.activateAndResolve(host);
  mutate(alice, host, "top");
  expect(alice.canActivate(host)).toBe(false);
});

test("731.2a, 613.2a: a copy has every ability but has never mutated, and a later copy effect hides the whole pile", ({
  game,
  alice,
}) => {
  const host = alice.creature("1/1", "Flying");
  mutate(alice, host, "top", "{T}: You gain X life, where X is the number of times this creature has mutated.\nHaste");
  alice.effect("Create a token that's a copy of target creature.", host);
  const [copy] = tokens(alice);
  alice.activateAndResolve(copy);
  expect([size(copy), copy.has("flying"), alice.life]).toEqual(["4/4", true, 20]);
  alice.effect(
    "Target creature becomes a copy of another target creature until end of turn.",
    host,
    alice.creature("7/7"),
  );
  expect([size(host), host.has("haste")]).toEqual(["7/7", false]);
  mutate(alice, host, "bottom", "Vigilance");
  expect([size(host), host.has("vigilance")]).toEqual(["7/7", true]);
  game.advanceTo("upkeep");
  expect([size(host), host.has("haste"), host.has("vigilance")]).toEqual(["4/4", true, true]);
});

test("731.2d: it is a token only while a token is on top", ({ alice }) => {
  const host = alice.put("battlefield", "1/1 white Cat creature token");
  mutate(alice, host, "bottom");
  expect(host.token).toBe(true);
  mutate(alice, host, "top");
  expect(host.token).toBe(false);
});

test("731.2e: a card on top of a face-down one makes it face up, though it wasn't turned face up", ({ alice }) => {
  const host = alice.creature("5/5", "Flying\nMorph {0}", { faceDown: true });
  alice.permanent("Enchantment", "Whenever a permanent is turned face up, you gain 5 life.");
  mutate(alice, host, "bottom", "Vigilance");
  expect([host.faceDown, size(host), host.has("vigilance")]).toEqual([true, "2/2", false]);
  mutate(alice, host, "top");
  expect([host.faceDown, size(host), host.has("flying"), host.has("vigilance"), alice.life]).toEqual([
    false,
    "4/4",
    false,
    true,
    20,
  ]);
});

test("731.2f, 708.9: all its cards turn face down or face up together, and are revealed as they leave", ({ alice }) => {
  const host = alice.creature("5/5", "Flying\nMorph {0}", { name: "Under" });
  mutate(alice, host, "top", "Reach", { name: "Over" });
  alice.effect("Turn target creature face down.", host);
  expect([size(host), host.components]).toEqual(["2/2", ["Over (face down)", "Under (face down)"]]);
  alice.turnFaceUp(host);
  expect([size(host), host.has("flying")]).toEqual(["4/4", true]);
  alice.effect("Turn target creature face down.", host);
  alice.effect("Return target creature to its owner's hand.", host);
  expect(alice.revealed).toEqual(["Over", "Under"]);
});

test("731.2g: a face-down pile with an instant in it stays face down", ({ alice }) => {
  const host = alice.spell("Draw a card.", { zone: "battlefield", faceDown: true });
  mutate(alice, host, "top", "Morph {0}");
  alice.effect("Turn target creature face down.", host);
  expectIllegal(() => alice.turnFaceUp(host), "731.2g");
  alice.effect("Turn target creature face up.", host);
  expect(host.faceDown).toBe(true);
});

test("731.2h: a flip card in a flipped pile gives its other half", ({ alice, defineFaces }) => {
  const body = { typeLine: "Creature — Fox", power: "1", toughness: "1" };
  const host = alice.put(
    "battlefield",
    defineFaces(
      "flip",
      { name: "Kit", text: "{0}: Flip this creature.", ...body },
      { name: "Vixen", text: "Flying", ...body },
    ),
  );
  mutate(alice, host, "top");
  alice.activateAndResolve(host);
  expect([size(host), host.has("flying"), host.has("reach"), alice.canActivate(host)]).toEqual([
    "4/4",
    true,
    true,
    false,
  ]);
});

test("731.2i, 731.2j, 701.27h: a double-faced card transforms inside the pile, which can't be turned face down", ({
  alice,
  defineFaces,
}) => {
  const host = alice.put("battlefield", wolf(defineFaces));
  mutate(alice, host, "top");
  alice.effect("Transform target creature.", host);
  alice.effect("Turn target creature face down.", host);
  expect([size(host), host.has("trample"), host.transformed, host.faceDown]).toEqual(["4/4", true, false, false]);
});

test("731.3: one creature dies, and each card arrives", ({ alice }) => {
  const host = alice.creature();
  const beast = mutate(alice, host, "top");
  alice.permanent("Enchantment", "Whenever a creature dies, you gain 1 life.");
  alice.effect("Destroy target creature.", host);
  expect([alice.life, host.zone, beast.zone]).toEqual([21, "graveyard", "graveyard"]);
});

test("731.3a: its owner orders the cards in the library", ({ alice, bob }) => {
  const host = alice.creature("1/1", "", { name: "Under" });
  mutate(alice, host, "top", "Reach", { name: "Over" });
  bob.effect("Put target creature on top of its owner's library.", host);
  alice.choose(["Under", "Over"]);
  expect(alice.library.slice(0, 3)).toEqual(["Under", "Over", "Wastes"]);
});

test("731.3c: undying returns each card as its own creature, with a counter", ({ alice }) => {
  const host = alice.creature("1/1", "Undying");
  const beast = mutate(alice, host, "top");
  alice.effect("Destroy target creature.", host);
  expect([size(host), size(beast), alice.cards("battlefield").length]).toEqual(["2/2", "5/5", 2]);
});

test("731.3d, 731.3e: an effect about cards moves a whole nontoken pile, but only the cards of a token", ({
  alice,
  bob,
}) => {
  const [under, over] = [0, 1].map(() => alice.put("battlefield", "1/1 white Cat creature token"));
  const cards = [mutate(alice, under, "top"), mutate(alice, over, "bottom")];
  bob.permanent("Enchantment", "If a card would be put into a graveyard from anywhere, exile it instead.");
  bob.permanent("Enchantment", "Whenever a creature dies, you gain 1 life.");
  bob.effect("Destroy all creatures.");
  expect([...cards, under, over].map(({ zone }) => zone)).toEqual(["exile", "exile", "exile", "graveyard"]);
  expect(bob.life).toBe(21);
});

test("903.3c, 903.9c: a pile with a commander is the commander, and only that card goes to the command zone", ({
  alice,
  bob,
}) => {
  const host = alice.creature("1/1", "", { commander: true });
  const beast = mutate(alice, host, "top");
  alice.playCombat(beast);
  expect(bob.commanderDamage(host)).toBe(4);
  bob.effect("Return target creature to its owner's hand.", beast);
  alice.choose(true);
  expect([host.zone, beast.zone]).toEqual(["command", "hand"]);
});

test("a copy of a mutating spell merges too, as a token", ({ game, alice }) => {
  const host = alice.creature();
  const beast = alice.creature("4/4 Beast", "Mutate {0}", { zone: "hand" });
  alice.cast(beast, { using: "mutate", targets: [host] });
  alice.cast(alice.spell("Copy target creature spell."), { targets: [beast] });
  game.resolveAll();
  alice.choose("top");
  alice.choose("bottom");
  expect([host.token, host.components.length]).toEqual([true, 3]);
});

test("Essence Symbiote sees itself mutate", ({ game, alice }) => {
  game.supplyMana();
  const symbiote = alice.put("battlefield", "Essence Symbiote");
  alice.castAndResolve("Sea-Dasher Octopus", { using: "mutate", targets: [symbiote] });
  alice.choose("top");
  expect([size(symbiote), alice.life]).toEqual(["3/3", 22]);
});

test("Brokkos is cast from the graveyard only for its mutate cost", ({ game, alice }) => {
  game.supplyMana();
  const brokkos = alice.put("graveyard", "Brokkos, Apex of Forever");
  expect(alice.canCast(brokkos)).toBe(false);
  const host = alice.creature();
  alice.castAndResolve(brokkos);
  alice.choose("top");
  expect(size(host)).toBe("6/6");
});

test("Otrimi's trigger can return a card that was merged with it when it died in that combat", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const [otrimi, blocker] = [alice.put("battlefield", "Otrimi, the Ever-Playful"), bob.creature("6/1")];
  const beast = mutate(alice, otrimi, "bottom");
  alice.playCombat(otrimi, blocker);
  alice.choose([
    [blocker, 1],
    [bob, 5],
  ]);
  alice.choose(beast);
  expect([beast.zone, otrimi.zone]).toEqual(["hand", "graveyard"]);
});

test("Nethroi returns cards with a total power of at most 10", ({ game, alice }) => {
  const cards = ["6/6", "5/5", "4/4"].map((body) => alice.creature(body, "", { zone: "graveyard" }));
  mutate(alice, alice.put("battlefield", "Nethroi, Apex of Death"), "bottom");
  expectIllegal(() => alice.choose([cards[0], cards[1]]), "601.2c");
  alice.choose([cards[0], cards[2]]);
  game.resolveAll();
  expect(cards.map(({ zone }) => zone)).toEqual(["battlefield", "graveyard", "battlefield"]);
});

test("Auspicious Starrix finds one permanent card for each mutation", ({ alice }) => {
  const starrix = alice.put("battlefield", "Auspicious Starrix");
  alice.setLibrary(["Forest", "Shock", "Island", "Swamp", "Plains"]);
  mutate(alice, starrix, "bottom");
  mutate(alice, starrix, "bottom");
  expect([alice.library, alice.cards("exile"), alice.cards("battlefield").length]).toEqual([["Plains"], ["Shock"], 4]);
});

test("123.5b: a sticker on the spell's card is on the permanent that it merges with", ({ game, alice, define }) => {
  const faces = [{ name: "Sheet", manaCost: "", colors: [], supertypes: [], types: [], subtypes: [], abilities: [] }];
  alice.useStickers(
    define({
      name: "Sheet",
      layout: "stickers",
      faces,
      stickers: [{ kind: "stats", tickets: 0, power: 9, toughness: 9 }],
    }),
  );
  const host = alice.creature();
  const beast = alice.creature("4/4 Beast", "Mutate {0}\nYou may cast this card from your graveyard.");
  alice.effect("Put a sticker on target creature.", beast);
  beast.destroy();
  alice.cast(beast, { using: "mutate" });
  game.resolveAll();
  alice.choose("bottom");
  expect(size(host)).toBe("9/9");
});
