import { count, expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test("709.4b example 1: a split card has both halves' cost, but its spell only one", ({ game, alice, bob }) => {
  game.supplyMana();
  const split = alice.put("hand", "Assault // Battery");
  expect([split.colors, split.manaValue]).toEqual([["R", "G"], 5]);
  alice.cast(split, { face: "Assault", targets: [bob] });
  expect([split.colors, split.manaValue]).toEqual([["R"], 1]);
});

test("701.27c example, 712.15: a bonus lasts through a transformation", ({ alice }) => {
  const smith = alice.put("battlefield", "Village Ironsmith");
  alice.effect("Target creature gets +2/+2 until end of turn.", smith);
  alice.effect("Transform target creature.", smith);
  expect([smith.name, size(smith)]).toEqual(["Ironfang", "5/3"]);
});

test("701.27d example 1, 712.7: a one-faced card that copies a back face can't transform", ({ alice, bob }) => {
  bob.put("battlefield", "Wildblood Pack");
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  alice.effect("Transform target creature.", copy);
  expect(copy.name).toBe("Wildblood Pack");
});

test("701.27d example 2, 712.7: a double-faced card transforms underneath a copy effect", ({ game, alice, bob }) => {
  const outlaw = alice.put("battlefield", "Kruin Outlaw");
  const soldier = bob.creature("2/1");
  alice.effect(
    "Until end of turn, target creature you control becomes a copy of target creature an opponent controls.",
    outlaw,
    soldier,
  );
  alice.effect("Transform target creature.", outlaw);
  expect(outlaw.name).toBe(soldier.name);
  game.advanceTo("upkeep", bob);
  expect(outlaw.name).toBe("Terror of Kruin Pass");
});

test("719.4: a prototyped creature is its full size again after a blink", ({ game, alice }) => {
  game.supplyMana();
  const thresher = alice.castFromHand("Combat Thresher", { using: "prototype" });
  game.resolveAll();
  expect([thresher.power, thresher.manaValue, thresher.colors]).toEqual([1, 3, ["W"]]);
  alice.castFromHand("Cloudshift", { targets: [thresher] });
  game.resolveAll();
  expect([thresher.power, thresher.manaValue, thresher.colors]).toEqual([3, 7, []]);
});

test("a fused spell still does one half when the other's target is gone", ({ game, alice, bob }) => {
  game.supplyMana();
  const [ring, anthem] = [bob.put("battlefield", "Sol Ring"), bob.put("battlefield", "Glorious Anthem")];
  alice.castFromHand("Wear // Tear", { using: "fuse", targets: [ring, anthem] });
  bob.castFromHand("Boomerang", { targets: [ring] });
  game.resolveAll();
  expect([ring.zone, anthem.zone]).toEqual(["hand", "graveyard"]);
});

test("A fused spell has both halves' mana value", ({ game, alice, bob }) => {
  game.supplyMana();
  const ring = bob.put("battlefield", "Sol Ring");
  const propaganda = bob.put("battlefield", "Propaganda");
  const wear = alice.castFromHand("Wear // Tear", { using: "fuse", targets: [ring, propaganda] });
  expect(wear.manaValue).toBe(3);
  game.resolveAll();
  expect(bob.cards("battlefield")).toEqual([]);
});

test("Brutal Cathar exiles again at dawn and returns both", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const cathar = alice.castAndResolve("Brutal Cathar");
  alice.choose(bears);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(cathar.name).toBe("Moonrage Brute");
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  game.advanceTo("upkeep", bob);
  game.resolveAll();
  expect([bears.zone, giant.zone]).toEqual(["exile", "exile"]);
  alice.castAndResolve("Murder", { targets: [cathar] });
  expect([bears.zone, giant.zone]).toEqual(["battlefield", "battlefield"]);
});

test("Garruk transforms and can't be used again that turn", ({ game, alice, bob }) => {
  game.supplyMana();
  const relentless = alice.put("battlefield", "Garruk Relentless");
  alice.activateAndResolve(relentless, { ability: 0, targets: [bob.put("battlefield", "Grizzly Bears")] });
  expect([relentless.name, relentless.counters("loyalty")]).toEqual(["Garruk, the Veil-Cursed", 1]);
  expectIllegal(() => alice.activate(relentless, { ability: 0 }));
});

test("Jace returns as a planeswalker and exiles the spell recast", ({ game, alice, bob }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace, Vryn's Prodigy");
  const bolt = alice.put("graveyard", "Lightning Bolt");
  for (let i = 0; i < 3; i++) alice.put("graveyard", "Island");
  alice.activateAndResolve(jace);
  expect(jace.counters("loyalty")).toBe(5);
  alice.activateAndResolve(jace, { ability: 1, targets: [bolt] });
  alice.castAndResolve(bolt, { targets: [bob] });
  expect(bolt.zone).toBe("exile");
});

test("A Clone of Ojer Taq stays dead", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Ojer Taq, Deepest Foundation");
  const clone = alice.castAndResolve("Clone");
  alice.choose(true);
  alice.castAndResolve("Raise the Alarm");
  expect(count(alice, "Soldier")).toBe(6);
  alice.castAndResolve("Murder", { targets: [clone] });
  expect(clone.zone).toBe("graveyard");
});

test("Dawn is cast only from the graveyard, and then exiled", ({ game, alice }) => {
  game.supplyMana();
  const dusk = alice.put("hand", "Dusk // Dawn");
  expectIllegal(() => alice.cast(dusk, { face: "Dawn" }));
  alice.castAndResolve(dusk, { face: "Dusk" });
  expect(dusk.manaValue).toBe(9);
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.castAndResolve(dusk, { face: "Dawn" });
  expect([dusk.zone, bears.zone]).toEqual(["exile", "hand"]);
});

test("Virtue of Knowledge's adventure copies an ability", ({ game, alice, bob }) => {
  game.supplyMana();
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  alice.activate(sorcerer, { targets: [bob] });
  const virtue = alice.castAndResolve("Virtue of Knowledge", { face: "Vantress Visions", targets: [game.stack[0]] });
  alice.choose(false);
  expect([bob.life, virtue.zone]).toEqual([18, "exile"]);
});

test("A Clone of a back face has mana value 0", ({ game, alice, bob }) => {
  game.supplyMana();
  const aberration = bob.put("battlefield", "Insectile Aberration");
  const clone = alice.castAndResolve("Clone");
  alice.choose(true);
  expect([aberration.manaValue, clone.manaValue, clone.colors]).toEqual([1, 0, ["U"]]);
});

test("Mirrorhall Mimic's back face is exiled when countered", ({ game, alice, bob }) => {
  game.supplyMana();
  const mimic = alice.put("graveyard", "Mirrorhall Mimic");
  alice.cast(mimic, { using: "disturb", targets: [alice.put("battlefield", "Grizzly Bears")] });
  expect(mimic.manaValue).toBe(4);
  bob.castAndResolve("Counterspell", { targets: [mimic] });
  expect(mimic.zone).toBe("exile");
});

test("Profane Procession transforms itself at three cards", ({ game, alice, bob }) => {
  game.supplyMana();
  const procession = alice.put("battlefield", "Profane Procession");
  for (let i = 0; i < 3; i++)
    alice.activateAndResolve(procession, { targets: [bob.put("battlefield", "Grizzly Bears")] });
  expect(procession.name).toBe("Tomb of the Dusk Rose");
});

test("712.11b: a card that would enter with a sorcery face up stays where it is", ({ alice, defineFaces }) => {
  const front = {
    name: "Seed",
    typeLine: "Artifact",
    text: "{0}: Return this card from your graveyard to the battlefield transformed.",
  };
  const card = alice.put("graveyard", defineFaces("transform", front, { name: "Bloom", text: "Draw a card." }));
  expect(alice.activateAndResolve(card).zone).toBe("graveyard");
});

test("701.27j, 712.11b: a spell that would enter transformed into a sorcery goes to the graveyard", ({
  alice,
  defineFaces,
}) => {
  const front = {
    name: "Sleeper",
    manaCost: "{0}",
    typeLine: "Creature — Human",
    power: "1",
    toughness: "1",
    text: "Daybound",
  };
  const card = alice.put("hand", defineFaces("transform", front, { name: "Dream", text: "Draw a card." }));
  alice.effect("It becomes night.");
  expect(alice.castAndResolve(card).zone).toBe("graveyard");
});

test("202.3b, 712.6d: a token copy of a back face has mana value 0", ({ game, alice, bob }) => {
  game.supplyMana();
  const aberration = alice.put("battlefield", "Insectile Aberration");
  alice.castAndResolve("Cackling Counterpart", { targets: [aberration] });
  const token = alice.card("Insectile Aberration", "battlefield", 1);
  expect([token.token, token.manaValue, aberration.manaValue]).toEqual([true, 0, 1]);
  bob.activateAndResolve(bob.put("battlefield", "Ratchet Bomb"), { ability: 1 });
  expect([token.exists, aberration.zone]).toEqual([false, "battlefield"]);
});

test("202.3b: a copy of a spell that was cast transformed has mana value 0", ({ game, alice }) => {
  game.supplyMana();
  const veteran = alice.put("graveyard", "Lunarch Veteran");
  alice.cast(veteran);
  alice.effect("Copy target creature spell you control.", veteran);
  expect([veteran.manaValue, ...tokens(alice).map(({ manaValue }) => manaValue)]).toEqual([1, 0]);
});
