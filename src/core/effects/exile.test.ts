import { count, expect, expectIllegal, test } from "../testing/kit.ts";

test("610.3d example: cards exiled until two creatures leave come back together", ({ game, alice, bob }) => {
  const text = "Whenever another creature you control enters, you gain 1 life.";
  const captives = [bob.creature("1/1 Beast", text), bob.creature("1/1 Beast", text)];
  const jailer =
    "When this creature enters, exile target Beast an opponent controls until this creature leaves the battlefield.";
  alice.cast(alice.creature("2/2", jailer, { zone: "hand" }));
  game.resolve();
  alice.choose(captives[0]);
  game.resolve();
  alice.castAndResolve(alice.creature("2/2", jailer, { zone: "hand" }));
  alice.effect("Destroy all creatures.");
  bob.choose(captives);
  game.resolveAll();
  expect(bob.life, "each saw the other enter").toBe(22);
});

test("Phasing out Banisher Priest doesn't return its prisoner", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Banisher Priest");
  alice.castAndResolve("Teferi's Protection");
  expect(bears.zone).toBe("exile");
});

test("A card cast from Hostage Taker stays when it leaves", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const taker = alice.castAndResolve("Hostage Taker");
  alice.castAndResolve(bears);
  alice.castAndResolve("Murder", { targets: [taker] });
  expect([bears.zone, bears.controller]).toEqual(["battlefield", alice]);
});

test("Spell Queller killed in response exiles for good", ({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.castFromHand("Hill Giant");
  const queller = bob.castFromHand("Spell Queller");
  game.resolve();
  alice.castAndResolve("Lightning Bolt", { targets: [queller] });
  expect(giant.zone).toBe("exile");
});

test("Ixalan's Binding names the card as it is in exile", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Clone");
  bob.choose(true);
  alice.castAndResolve("Ixalan's Binding");
  game.advanceTo("precombat main", bob);
  game.resolveAll();
  expectIllegal(() => bob.castFromHand("Clone"));
  expect(bob.castAndResolve("Hill Giant").zone).toBe("battlefield");
});

test("Fiend Hunter returns both cards after Strionic Resonator", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const resonator = alice.put("battlefield", "Strionic Resonator");
  const hunter = alice.castFromHand("Fiend Hunter");
  game.resolve();
  alice.choose(bears);
  alice.activateAndResolve(resonator, { targets: [game.stack[0]] });
  alice.choose(giant);
  alice.choose(true);
  alice.choose(true);
  expect([bears.zone, giant.zone]).toEqual(["exile", "exile"]);
  alice.castAndResolve("Murder", { targets: [hunter] });
  expect([bears.zone, giant.zone]).toEqual(["battlefield", "battlefield"]);
});

test("A blink frees a creature from Whip of Erebos", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.activateAndResolve(alice.put("battlefield", "Whip of Erebos"), { targets: [bears] });
  alice.castAndResolve("Cloudshift", { targets: [bears] });
  game.advanceTo("upkeep");
  game.resolveAll();
  expect(bears.zone).toBe("battlefield");
});

test("Elemental Expressionist makes an Elemental when its creature is exiled", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Elemental Expressionist");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.castFromHand("Murder", { targets: [bears] });
  alice.choose(bears);
  game.resolveAll();
  expect([bears.zone, count(alice, "Token")]).toEqual(["exile", 1]);
});

test("Emergent Ultimatum casts the two cards that the opponent leaves", ({ game, alice, bob }) => {
  game.supplyMana();
  const cards = ["Grizzly Bears", "Hill Giant", "Serra Angel"].map((name) => alice.put("library", name));
  alice.castAndResolve("Emergent Ultimatum");
  alice.choose(cards);
  bob.choose(cards[2]);
  alice.choose(true);
  alice.choose(true);
  expect(cards.map(({ zone }) => zone)).toEqual(["battlefield", "battlefield", "library"]);
});

test("Shadow of the Enemy lets the exiled cards be cast", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("graveyard", "Grizzly Bears");
  alice.castAndResolve("Shadow of the Enemy", { targets: [bob] });
  expect(alice.castAndResolve(bears).zone).toBe("battlefield");
});

test("608.2g: a player casts several spells during a resolution in the order of their choice", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const cards = ["Grizzly Bears", "Hill Giant", "Serra Angel"].map((name) => alice.put("library", name));
  alice.castAndResolve("Emergent Ultimatum");
  alice.choose(cards);
  bob.choose(cards[2]);
  alice.choose(cards[1]);
  expect(game.stack.some(({ source }) => source === cards[0])).toBe(false);
  expect(cards[1].zone).toBe("stack");
  alice.choose(true);
  expect(alice.cards("battlefield")).toEqual(["Grizzly Bears", "Hill Giant"]);
});

test("608.2g: a spell cast during a resolution can target one that was cast before it", ({ game, alice, bob }) => {
  game.supplyMana();
  const cards = ["Counterspell", "Hill Giant", "Serra Angel"].map((name) => alice.put("library", name));
  alice.castAndResolve("Emergent Ultimatum");
  alice.choose(cards);
  bob.choose(cards[2]);
  alice.choose(cards[1]);
  alice.choose(true);
  alice.choose(cards[1]);
  expect(cards[1].zone).toBe("graveyard");
});

test("607.3, 608.2g: two cards hidden by one land are cast in the order that their controller picks", ({
  game,
  alice,
}) => {
  game.supplyMana();
  alice.put("battlefield", "Elesh Norn, Mother of Machines");
  alice.put("battlefield", "Craw Wurm");
  for (let count = 0; count < 4; count += 1) alice.put("library", "Grizzly Bears");
  for (let count = 0; count < 4; count += 1) alice.put("library", "Soul Warden");
  const bridge = alice.put("hand", "Mosswort Bridge");
  alice.play(bridge);
  game.advanceTo("precombat main", alice);
  alice.activateAndResolve(bridge, { ability: 1 });
  alice.choose(alice.card("Grizzly Bears", "exile"));
  alice.choose(true);
  expect(alice.life, "Cast last, the Warden enters first and sees the Bears, twice over").toBe(22);
});
