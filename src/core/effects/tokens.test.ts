import { count, expect, size, test } from "../testing/kit.ts";

test("111.3 example: a token has only what its maker says", ({ alice }) => {
  alice.permanent("Enchantment", "Creatures with no abilities get +0/+2.");
  alice.effect("Create a 1/1 green Saproling creature token.");
  const token = alice.card("Saproling");
  expect([token.manaValue, token.colors, token.is("legendary"), size(token)]).toEqual([0, ["G"], false, "1/3"]);
});

test("111.4 example 1: an unnamed token is called by its subtypes and 'Token'", ({ alice }) => {
  alice.effect("Create two 2/1 red Dwarf Berserker creature tokens.");
  expect(alice.cards("battlefield")).toEqual(["Dwarf Berserker Token", "Dwarf Berserker Token"]);
  const token = alice.card("Dwarf Berserker Token");
  expect([token.is("Dwarf"), token.is("Berserker")]).toEqual([true, true]);
});

test("111.4 example 2: a token that is given a name has just that name", ({ alice }) => {
  alice.effect("Create Nibbles, a legendary 1/1 red Hamster creature token with haste.");
  expect(alice.cards("battlefield")).toEqual(["Nibbles"]);
  expect(alice.card("Nibbles").is("Hamster")).toBe(true);
});

test("111.4 example 3: a token copy takes the name of what it copies", ({ alice, bob }) => {
  const human = bob.creature("1/1", "", { name: "Heckler", type: "Creature — Human" });
  alice.effect("Create a token that's a copy of target creature.", human);
  expect(alice.cards("battlefield")).toEqual(["Heckler"]);
});

test("111.12 example: with nothing to copy, no token is made", ({ game, alice }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  alice.activate(vat);
  game.resolve();
  expect([vat.tapped, alice.cards("battlefield")]).toEqual([true, ["Mimic Vat"]]);
});

test("707.8a example 1: a token copy of a double-faced permanent has both faces, and the same one up", ({
  alice,
  bob,
}) => {
  alice.effect("Create a token that's a copy of target creature.", bob.put("battlefield", "Ironfang"));
  const token = alice.card("Ironfang");
  expect(token.name).toBe("Ironfang");
  alice.effect("Transform target creature.", token);
  expect(token.name).toBe("Village Ironsmith");
});

test("707.8a example 2: a token copy of a one-faced card can't transform, whatever it enters as", ({ alice, bob }) => {
  bob.put("battlefield", "Village Ironsmith");
  alice.effect(
    "Create a token that's a copy of target creature card in your graveyard.",
    alice.put("graveyard", "Clone"),
  );
  alice.choose(true);
  const token = alice.card("Village Ironsmith", "battlefield");
  alice.effect("Transform target creature.", token);
  expect(token.name).toBe("Village Ironsmith");
});

test("A Splinter Twin token made in the end step lasts until the next one", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Splinter Twin", { attachedTo: bears });
  game.advanceTo("end");
  game.resolveAll();
  alice.activateAndResolve(bears);
  game.advanceTo("upkeep");
  game.resolveAll();
  expect(count(alice, "Grizzly")).toBe(2);
  game.advanceTo("end");
  game.resolveAll();
  expect(count(alice, "Grizzly")).toBe(1);
});

test("Progenitor Mimic's tokens make no more", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Progenitor Mimic");
  alice.choose(true);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(count(alice, "Grizzly")).toBe(3);
});

test("Helm of the Host's copy passes on being nonlegendary but not haste", ({ game, alice }) => {
  game.supplyMana();
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  alice.put("battlefield", "Helm of the Host", { attachedTo: isamaru });
  game.advanceTo("postcombat main");
  game.resolveAll();
  const otherIsamaru = alice.card("Isamaru, Hound of Konda", "battlefield", 1);
  const clone = alice.castAndResolve("Clone");
  alice.choose(true);
  alice.choose(otherIsamaru);
  expect([otherIsamaru.has("haste"), clone.has("haste"), clone.is("legendary")]).toEqual([true, false, false]);
});

test("Helm of the Host makes nothing if the creature is gone", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Helm of the Host", { attachedTo: bears });
  game.advanceTo("beginning of combat");
  bob.castAndResolve("Lightning Bolt", { targets: [bears] });
  expect(count(alice, "Grizzly")).toBe(0);
});

test("Nightmare Shepherd makes a 1/1 of a creature dying with it", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Nightmare Shepherd");
  alice.put("battlefield", "Hill Giant");
  alice.castAndResolve("Wrath of God");
  alice.choose(true);
  expect(size(alice.card("Hill Giant", "battlefield"))).toBe("1/1");
});

test("Scute Swarm copies itself though it has died", ({ game, alice, bob }) => {
  game.supplyMana();
  const swarm = alice.put("battlefield", "Scute Swarm");
  for (let i = 0; i < 5; i++) alice.put("battlefield", "Forest");
  alice.play(alice.put("hand", "Forest"));
  bob.castAndResolve("Lightning Bolt", { targets: [swarm] });
  expect(count(alice, "Scute")).toBe(1);
});

test("Both of Kiki-Jiki's doubled tokens are sacrificed", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Anointed Procession");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(alice.put("battlefield", "Kiki-Jiki, Mirror Breaker"), { targets: [bears] });
  expect(count(alice, "Grizzly")).toBe(3);
  game.advanceTo("end");
  game.resolveAll();
  expect(count(alice, "Grizzly")).toBe(1);
});

test("Red Sun's Twilight copies only what it destroyed", ({ game, alice, bob }) => {
  game.supplyMana();
  const ring = bob.put("battlefield", "Sol Ring");
  const myr = bob.put("battlefield", "Darksteel Myr");
  const ornithopter = bob.put("battlefield", "Ornithopter");
  alice.castAndResolve("Red Sun's Twilight", { x: 5, targets: [ring, myr, ornithopter] });
  expect([
    alice.cards("battlefield"),
    alice.card("Ornithopter").has("haste"),
    alice.card("Sol Ring").has("haste"),
  ]).toEqual([["Sol Ring", "Ornithopter"], true, true]);
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.cards("battlefield")).toEqual([]);
});

test("111.10x: a Heartwood token is a red and green artifact that taps for either color", ({ alice }) => {
  alice.effect("Create a Heartwood token.");
  const token = alice.card("Heartwood");
  expect([token.is("artifact"), token.colors, token.couldProduce()]).toEqual([true, ["R", "G"], ["R", "G"]]);
});
