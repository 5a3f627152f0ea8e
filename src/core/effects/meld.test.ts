import { count, expect, size, test } from "../testing/kit.ts";

const HOST = "Chittering Host";
const putRats = (alice, options) => [
  alice.put("battlefield", "Graf Rats", options),
  alice.put("battlefield", "Midnight Scavengers"),
];

function meldAtCombat(game) {
  game.advanceTo("beginning of combat");
  game.resolveAll();
}

test("701.42a, 713.1, 713.1a, 713.2a, 713.5, 713.5b, 713.5c, 713.6, 202.3c: the pair returns as one new permanent", ({
  game,
  alice,
}) => {
  const [rats, scavengers] = putRats(alice, { counters: { "+1/+1": 1 } });
  const other = alice.creature();
  expect([size(rats), scavengers.has("menace")]).toEqual(["3/2", false]);
  meldAtCombat(game);
  expect([rats.name, scavengers.name, size(rats), rats.manaValue, rats.colors, rats.transformed]).toEqual([
    HOST,
    HOST,
    "5/6",
    7,
    [],
    false,
  ]);
  expect([count(alice, HOST), size(other), rats.components]).toEqual([1, "3/2", ["Graf Rats", "Midnight Scavengers"]]);
});

test("701.42b, 701.42c example: a token copy can't meld, so the card stays in exile", ({ game, alice }) => {
  const [, scavengers] = putRats(alice, { token: true });
  meldAtCombat(game);
  expect([scavengers.zone, alice.cards("battlefield")]).toEqual(["exile", []]);
});

test("713.1a: nothing melds unless one player both owns and controls the two", ({ game, alice, bob }) => {
  alice.put("battlefield", "Graf Rats");
  bob.put("battlefield", "Midnight Scavengers", { controller: alice });
  meldAtCombat(game);
  expect(alice.cards("battlefield")).toEqual(["Graf Rats", "Midnight Scavengers"]);
});

test("713.1a: with two counterparts, the player picks one", ({ game, alice }) => {
  const [, first] = putRats(alice);
  const second = alice.put("battlefield", "Midnight Scavengers");
  meldAtCombat(game);
  alice.choose(second);
  expect([first.name, second.name]).toEqual(["Midnight Scavengers", HOST]);
});

test("713.2b: Hanweir melds by an activated ability", ({ game, alice }) => {
  game.supplyMana();
  const [land] = ["Hanweir Battlements", "Hanweir Garrison"].map((name) => alice.put("battlefield", name));
  alice.activateAndResolve(land, { ability: 2 });
  expect([land.name, land.tapped, land.manaValue]).toEqual(["Hanweir, the Writhing Township", false, 3]);
});

test("713.2c, 903.3b: Brisela is the commander, but only the chosen card goes to the command zone", ({
  game,
  alice,
}) => {
  const gisela = alice.put("battlefield", "Gisela, the Broken Blade");
  const bruna = alice.put("battlefield", "Bruna, the Fading Light", { commander: true });
  game.advanceTo("end");
  game.resolveAll();
  expect([gisela.name, gisela.commander]).toEqual(["Brisela, Voice of Nightmares", true]);
  alice.effect("Destroy target creature.", gisela);
  alice.choose(true);
  expect([gisela.zone, bruna.zone]).toEqual(["graveyard", "command"]);
});

test("713.2d: Mishra enters tapped and attacking", ({ game, alice, bob }) => {
  const [mishra, engine] = ["Mishra, Claimed by Gix", "Phyrexian Dragon Engine"].map((name) =>
    alice.put("battlefield", name),
  );
  alice.attack(mishra, engine);
  game.resolve();
  expect([mishra.name, mishra.tapped, mishra.attacking, bob.life]).toEqual([
    "Mishra, Lost to Phyrexia",
    true,
    true,
    18,
  ]);
  alice.choose([3, 4, 5]);
});

test("713.2e: Urza enters with his loyalty, and may use two abilities a turn", ({ game, alice }) => {
  game.supplyMana();
  const [urza] = ["Urza, Lord Protector", "The Mightstone and Weakstone"].map((name) => alice.put("battlefield", name));
  alice.activateAndResolve(urza);
  alice.activateAndResolve(urza, { ability: 0 });
  alice.activateAndResolve(urza, { ability: 2 });
  expect([urza.name, urza.counters("loyalty"), alice.canActivate(urza, { ability: 0 })]).toEqual([
    "Urza, Planeswalker",
    9,
    false,
  ]);
});

test("713.2f: Titania melds in an upkeep, with four lands in the graveyard", ({ game, alice }) => {
  const [titania] = ["Titania, Voice of Gaea", "Argoth, Sanctum of Nature"].map((name) =>
    alice.put("battlefield", name),
  );
  for (const name of Array(4).fill("Wastes")) alice.put("graveyard", name);
  alice.put("battlefield", "Wastes");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([titania.name, size(titania)]).toEqual(["Titania, Gaea Incarnate", "5/5"]);
});

test("713.2g: Vanille melds if the cost is paid", ({ game, alice }) => {
  game.startAt("draw");
  game.supplyMana();
  const [vanille] = ["Vanille, Cheerful l'Cie", "Fang, Fearless l'Cie"].map((name) => alice.put("battlefield", name));
  game.advanceTo("precombat main");
  game.resolveAll();
  alice.choose(true);
  expect(vanille.name).toBe("Ragnarok, Divine Deliverance");
});

test("713.1c, 713.7: a meld card neither transforms nor turns face down", ({ alice }) => {
  const cards = [alice.put("battlefield", HOST), alice.put("battlefield", "Hanweir Garrison")];
  alice.effect("Transform all creatures.");
  alice.effect("Turn all creatures face down.");
  expect(cards.map(size)).toEqual(["5/6", "2/3"]);
});

test("713.5c, 707.8: a copy has the combined face, and mana value 0", ({ alice, bob }) => {
  bob.put("battlefield", HOST);
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  expect([copy.name, size(copy), copy.manaValue]).toEqual([HOST, "5/6", 0]);
});

test("713.8 example, 713.5a, 713.1b: one creature dies, and two cards reach the graveyard with their front faces", ({
  game,
  alice,
  bob,
}) => {
  const host = alice.put("battlefield", HOST);
  alice.permanent("Enchantment", "Whenever a creature dies, you gain 1 life.");
  bob.permanent("Enchantment", "Whenever a card is put into a graveyard from anywhere, you gain 1 life.");
  host.destroy();
  game.resolveAll();
  expect([alice.life, bob.life, alice.cards("graveyard"), size(host)]).toEqual([
    21,
    22,
    ["Graf Rats", "Midnight Scavengers"],
    "2/1",
  ]);
});

test("713.8a: its owner orders the two cards in the library", ({ alice, bob }) => {
  bob.effect("Put target creature on the bottom of its owner's library.", alice.put("battlefield", HOST));
  alice.choose(["Midnight Scavengers", "Graf Rats"]);
  expect(alice.library.slice(-2)).toEqual(["Midnight Scavengers", "Graf Rats"]);
});

test("713.8c example 1: both cards return, each with a counter", ({ game, alice }) => {
  game.supplyMana();
  const host = alice.put("battlefield", HOST);
  alice.castAndResolve("Otherworldly Journey", { targets: [host] });
  game.advanceTo("end");
  game.resolveAll();
  expect([size(host), size(alice.card("Midnight Scavengers"))]).toEqual(["3/2", "4/4"]);
});

test("713.8c example 2: an Aura's trigger returns both cards", ({ alice, bob }) => {
  const host = alice.put("battlefield", HOST);
  bob.put("battlefield", "False Demise", { attachedTo: host });
  bob.effect("Destroy target creature.", host);
  expect(bob.cards("battlefield")).toEqual(["Graf Rats", "Midnight Scavengers"]);
});

test("713.8c example 3: one choice exiles both cards", ({ alice, bob }) => {
  bob.permanent("Artifact", "Whenever a nontoken creature dies, you may exile that card.");
  bob.effect("Destroy target creature.", alice.put("battlefield", HOST));
  bob.choose(true);
  expect(alice.cards("exile")).toEqual(["Graf Rats", "Midnight Scavengers"]);
});

test("713.8d example: the replacement effect that is chosen moves both cards", ({ alice, bob }) => {
  const host = alice.put("battlefield", HOST);
  const leyline = bob.put("battlefield", "Leyline of the Void");
  bob.permanent(
    "Enchantment",
    "If a card would be put into an opponent's graveyard from anywhere, put it on the bottom of its owner's library instead.",
  );
  bob.effect("Destroy target creature.", host);
  alice.choose(leyline);
  expect(alice.cards("exile")).toEqual(["Graf Rats", "Midnight Scavengers"]);
});

test("713.8e: it counts as one creature, but as two cards", ({ alice, bob }) => {
  alice.put("battlefield", HOST);
  alice.effect("Destroy all creatures. You gain 1 life for each creature destroyed this way.");
  alice.put("battlefield", HOST);
  bob.effect("Exile all creatures. You gain 1 life for each card exiled this way.");
  expect([alice.life, bob.life]).toEqual([21, 22]);
});

test("713.9, 201.4e: the combined face's name can be chosen", ({ alice, bob }) => {
  const host = bob.put("battlefield", HOST);
  alice.permanent(
    "Artifact",
    "As this artifact enters, choose a card name.\nCreatures with the chosen name get -1/-1.",
  );
  alice.choose(HOST);
  expect(size(host)).toBe("4/5");
});

test("731.2a: a melded creature can mutate, and is then three cards", ({ alice }) => {
  const host = alice.put("battlefield", HOST);
  alice.castAndResolve(alice.creature("4/4 Beast", "Mutate {0}\nReach", { zone: "hand" }), { using: "mutate" });
  alice.choose("bottom");
  expect([host.name, host.manaValue, host.has("reach"), host.components.length]).toEqual([HOST, 7, true, 3]);
});

test("123.5a, 123.5c: stickers stay through a meld, and afterwards on the one card that the owner picks", ({
  game,
  alice,
  define,
}) => {
  const faces = [{ name: "Sheet", manaCost: "", colors: [], supertypes: [], types: [], subtypes: [], abilities: [] }];
  alice.useStickers(
    define({
      name: "Sheet",
      layout: "stickers",
      faces,
      stickers: [{ kind: "stats", tickets: 0, power: 9, toughness: 9 }],
    }),
  );
  const [rats, scavengers] = putRats(alice);
  alice.effect("Put a sticker on target creature.", scavengers);
  meldAtCombat(game);
  expect(size(rats)).toBe("9/9");
  rats.destroy();
  alice.choose("Graf Rats");
  expect([size(rats), size(scavengers)]).toEqual(["9/9", "3/3"]);
});
