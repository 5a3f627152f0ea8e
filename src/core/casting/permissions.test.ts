import { expect, expectIllegal, test } from "../testing/kit.ts";

test("113.6m example: an ability that moves its card out of the graveyard works only there", ({ game, alice }) => {
  const text = "{0}: Return this card from your graveyard to the battlefield tapped.";
  for (const zone of ["battlefield", "hand", "exile"] as const) {
    const elsewhere = alice.creature("1/1", text, { zone });
    expectIllegal(() => alice.activate(elsewhere));
  }
  const buried = alice.creature("1/1", text, { zone: "graveyard" });
  alice.activate(buried);
  game.resolve();
  expect(buried.zone).toBe("battlefield");
});

test("601.3a example: a forbidden spell can be begun if the choice of X may make it allowed", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  bob.permanent("Enchantment", "Your opponents can't cast spells with mana value 2 or less.");
  const blast = alice.spell("You gain X life.", { cost: "{X}{R}{R}" });
  expectIllegal(() => alice.cast(blast, { x: 0 }));
  alice.cast(blast, { x: 1 });
  expect(blast.manaValue).toBe(3);
});

test("601.3b example: flash for Auras covers a creature card that is bestowed", ({ game, alice }) => {
  const host = alice.creature("1/1");
  alice.permanent("Enchantment", "You may cast Aura spells as though they had flash.");
  const nymph = alice.creature("1/1", "Bestow {0}\nEnchanted creature gets +1/+1.", {
    type: "Enchantment Creature — Nymph",
    zone: "hand",
  });
  game.advanceTo("end");
  expectIllegal(() => alice.cast(nymph, { using: "normal" }));
  alice.cast(nymph, { using: "bestow", targets: [host] });
  game.resolve();
  expect(nymph.attachedTo).toBe(host);
});

test("601.3e example 1: leave to cast creature spells covers a noncreature card cast face down", ({ game, alice }) => {
  game.supplyMana();
  alice.permanent("Enchantment", "You may cast creature spells from the top of your library.");
  const relic = alice.permanent("Artifact", "Morph {1}", { zone: "library" });
  expectIllegal(() => alice.cast(relic, { using: "normal" }));
  alice.cast(relic, { using: "morph" });
  expect([relic.zone, relic.faceDown]).toEqual(["stack", true]);
});

test("601.3e example 2: leave to cast a type of spell goes by the half of an adventurer being cast", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const giant = bob.creature("5/5");
  alice.permanent("Enchantment", "You may cast creature spells from the top of your library.");
  bob.permanent("Enchantment", "You may cast instant and sorcery spells from the top of your library.");
  const [mine, his] = [alice.put("library", "Giant Killer"), bob.put("library", "Giant Killer")];
  expectIllegal(() => alice.cast(mine, { face: "Chop Down", targets: [giant] }));
  alice.cast(mine, { face: "Giant Killer" });
  game.advanceTo("upkeep", bob);
  bob.put("library", "Wastes");
  game.advanceTo("precombat main", bob);
  expectIllegal(() => bob.cast(his, { face: "Giant Killer" }));
  bob.cast(his, { face: "Chop Down", targets: [giant] });
  expect([mine.zone, his.zone]).toEqual(["battlefield", "stack"]);
});

test("601.4 example: modes can be chosen with a kicker in mind", ({ game, alice }) => {
  const text =
    "Kicker {0}\nChoose one. If this spell was kicked, choose any number instead.\n• You gain 2 life.\n• Draw a card.";
  const charm = alice.spell(text);
  expectIllegal(() => alice.cast(charm, { modes: [0, 1], kicked: false }));
  alice.cast(charm, { modes: [0, 1], kicked: true });
  game.resolve();
  expect([alice.life, alice.cards("hand").length]).toEqual([22, 1]);
});

test("702.103d example 1: a ban on creature spells doesn't stop bestow", ({ alice, bob }) => {
  const host = alice.creature("1/1");
  bob.permanent("Enchantment", "Creature spells can't be cast.");
  const nymph = alice.creature("1/1", "Bestow {0}\nEnchanted creature gets +1/+1.", {
    type: "Enchantment Creature — Nymph",
    zone: "hand",
  });
  expectIllegal(() => alice.cast(nymph, { using: "normal" }));
  alice.cast(nymph, { using: "bestow", targets: [host] });
  expect(nymph.zone).toBe("stack");
});

test("702.103d example 2: leave to cast creature spells doesn't cover bestow", ({ alice }) => {
  const host = alice.creature("1/1");
  alice.permanent("Enchantment", "You may cast creature spells from the top of your library.");
  const nymph = alice.creature("1/1", "Bestow {0}\nEnchanted creature gets +1/+1.", {
    type: "Enchantment Creature — Nymph",
    zone: "library",
  });
  expectIllegal(() => alice.cast(nymph, { using: "bestow", targets: [host] }));
  alice.cast(nymph, { using: "normal" });
  expect(nymph.zone).toBe("stack");
});

test("Muldrotha's permission is used once for each permanent type", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Muldrotha, the Gravetide");
  const [bears, giant, ring, land] = ["Grizzly Bears", "Hill Giant", "Sol Ring", "Forest"].map((name) =>
    alice.put("graveyard", name),
  );
  alice.play(land);
  for (const card of [bears, ring]) {
    alice.cast(card);
    game.resolveAll();
  }
  expectIllegal(() => alice.cast(giant));
  expect([bears.zone, ring.zone, land.zone]).toEqual(["battlefield", "battlefield", "battlefield"]);
});

test("Mosswort Bridge casts its hidden card for nothing", ({ game, alice }) => {
  game.supplyMana();
  const [giant, bridge] = [alice.put("library", "Hill Giant"), alice.put("hand", "Mosswort Bridge")];
  alice.put("battlefield", "Colossal Dreadmaw");
  alice.put("battlefield", "Colossal Dreadmaw");
  alice.play(bridge);
  game.resolve();
  alice.choose(giant);
  game.advanceTo("upkeep", alice);
  alice.activate(bridge, { ability: 1 });
  game.resolveAll();
  alice.choose(true);
  expect([giant.zone, giant.faceDown]).toEqual(["battlefield", false]);
});

test("a spell that Torrential Gearhulk casts can still be returned to the hand", ({ game, alice, bob }) => {
  game.supplyMana();
  const opt = alice.put("graveyard", "Opt");
  alice.castFromHand("Torrential Gearhulk");
  game.resolve();
  game.resolve();
  alice.choose(true);
  bob.castFromHand("Remand", { targets: [opt] });
  game.resolveAll();
  expect(opt.zone).toBe("hand");
});

test("Krosan Grip lets mana abilities and morph through", ({ game, alice, bob }) => {
  game.supplyMana();
  const ring = bob.put("battlefield", "Sol Ring");
  const willbender = bob.put("battlefield", "Willbender", { faceDown: true });
  const ornithopter = alice.put("battlefield", "Ornithopter");
  alice.castFromHand("Krosan Grip", { targets: [ring] });
  bob.turnFaceUp(willbender);
  game.resolveAll();
  expect([ring.zone, ornithopter.zone]).toEqual(["battlefield", "graveyard"]);
});

test("Silence leaves a spell that was already cast", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.castFromHand("Lightning Bolt", { targets: [alice] });
  alice.castAndResolve("Silence");
  expect(alice.life).toBe(17);
  expectIllegal(() => bob.castFromHand("Lightning Bolt", { targets: [alice] }));
});

test("Dire Fleet Daredevil's spell may be returned to hand", ({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = bob.put("graveyard", "Lightning Bolt");
  alice.castAndResolve("Dire Fleet Daredevil");
  alice.cast(bolt, { targets: [bob] });
  bob.castAndResolve("Remand", { targets: [bolt] });
  expect(bolt.zone).toBe("hand");
});

test("Torrential Gearhulk's spell may be returned to hand", ({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("graveyard", "Lightning Bolt");
  alice.castFromHand("Torrential Gearhulk");
  game.resolve();
  game.resolve();
  alice.choose(true);
  alice.choose(bob);
  bob.castAndResolve("Remand", { targets: [bolt] });
  expect(bolt.zone).toBe("hand");
});

test("Jace's recast spell may be returned to hand", ({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("graveyard", "Lightning Bolt");
  alice.activateAndResolve(alice.put("battlefield", "Jace, Telepath Unbound"), { ability: 1, targets: [bolt] });
  alice.cast(bolt, { targets: [bob] });
  bob.castAndResolve("Remand", { targets: [bolt] });
  expect(bolt.zone).toBe("hand");
});

test("Havengul Lich gains the abilities of the card that it let be cast", ({ game, alice, bob }) => {
  game.supplyMana();
  const lich = alice.put("battlefield", "Havengul Lich");
  const sorcerer = bob.put("graveyard", "Prodigal Sorcerer");
  alice.activateAndResolve(lich, { targets: [sorcerer] });
  alice.castAndResolve(sorcerer);
  alice.activateAndResolve(lich, { ability: 1, targets: [bob] });
  expect(bob.life).toBe(19);
});

test("Muldrotha's artifact land is the turn's land, not its artifact", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Muldrotha, the Gravetide");
  alice.put("battlefield", "Exploration");
  const citadel = alice.put("graveyard", "Darksteel Citadel");
  alice.play(alice.put("graveyard", "Forest"));
  expectIllegal(() => alice.play(citadel));
});

test("Emry lets a card be cast only once", ({ game, alice }) => {
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Ornithopter");
  alice.addMana("{U}");
  const memnite = alice.put("library", "Memnite");
  const emry = alice.castAndResolve("Emry, Lurker of the Loch");
  game.advanceTo("precombat main", alice);
  game.resolveAll();
  alice.activateAndResolve(emry, { targets: [memnite] });
  alice.castAndResolve(memnite);
  expect(memnite.zone).toBe("battlefield");
  alice.addMana("{R}");
  alice.castAndResolve("Lightning Bolt", { targets: [memnite] });
  expectIllegal(() => alice.cast(memnite));
});

test("Bolas's Citadel takes life equal to the spell's mana value", ({ alice, bob }) => {
  alice.put("battlefield", "Bolas's Citadel");
  const bears = alice.put("library", "Grizzly Bears");
  alice.castAndResolve(bears);
  expect([alice.life, bears.zone]).toEqual([18, "battlefield"]);
  expectIllegal(() => alice.cast(alice.put("library", "Blaze"), { x: 2, targets: [bob] }));
});
