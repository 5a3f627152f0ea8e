import { count, expect, expectIllegal, size, test } from "../testing/kit.ts";

test("702.119a, 601.2b: a creature spell that is given emerge can be cast for that cost", ({ game, alice }) => {
  alice.put("battlefield", "Herigast, Erupting Nullkite");
  const [giant, wurm] = [alice.put("battlefield", "Hill Giant"), alice.put("hand", "Craw Wurm")];
  alice.addMana("{G}{G}");
  alice.cast(wurm, { using: "emerge" });
  alice.choose(giant);
  game.resolveAll();
  expect([wurm.zone, giant.zone, wurm.has("emerge")]).toEqual(["battlefield", "graveyard", false]);
});

test("702.56b: each replicate copies the spell only for its own payments", ({ game, alice }) => {
  game.supplyMana();
  for (const _ of [1, 2]) alice.put("battlefield", "Hatchery Sliver");
  alice.castFromHand("Metallic Sliver");
  alice.choose(1);
  alice.choose(0);
  expect(game.stack.length).toBe(2);
  game.resolveAll();
  expect(count(alice, "Metallic Sliver")).toBe(2);
});

test("702.175b: a printed and a granted offspring each need their own payment", ({ game, alice }) => {
  game.supplyMana();
  alice.permanent("Enchantment", "Creature spells you cast have offspring {2}.");
  alice.cast(alice.creature("2/2", "Offspring {1}", { zone: "hand", name: "Parent" }));
  alice.choose(false);
  alice.choose(true);
  game.resolveAll();
  expect(count(alice, "Parent")).toBe(2);
});

test("601.3e, 702.81a: retrace for instant cards covers an Adventure, and not its creature", ({ game, alice, bob }) => {
  game.supplyMana();
  const wrenn = alice.put("battlefield", "Wrenn and Six", { counters: { loyalty: 8 } });
  alice.put("hand", "Forest");
  const giant = alice.put("graveyard", "Bonecrusher Giant");
  alice.activateAndResolve(wrenn, { ability: 2 });
  expectIllegal(() => alice.cast(giant, { face: "Bonecrusher Giant" }), "601.3");
  alice.castAndResolve(giant, { face: "Stomp", targets: [bob] });
  expect(bob.life).toBe(18);
});

test("601.3e: retrace for permanent cards doesn't cover an Adventure", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Six");
  alice.put("hand", "Forest");
  const giant = alice.put("graveyard", "Bonecrusher Giant");
  expectIllegal(() => alice.cast(giant, { face: "Stomp", targets: [bob] }), "601.3");
  expect(alice.castAndResolve(giant).zone).toBe("battlefield");
});

test("702.81a, 118.9a: retrace is no alternative cost, so it goes with evoke", ({ game, alice }) => {
  alice.put("battlefield", "Six");
  const [land, it] = [
    alice.put("hand", "Forest"),
    alice.creature("2/2", "Evoke {1}", { zone: "graveyard", cost: "{6}" }),
  ];
  alice.spend("{1}", () => alice.cast(it, { using: "evoke" }));
  game.resolve();
  expect([land.zone, it.zone, game.stack.length]).toEqual(["graveyard", "battlefield", 1]);
});

test("702.34a: a granted flashback casts no face but an instant or sorcery", ({ game, alice, defineFaces }) => {
  game.supplyMana();
  const front = { name: "Rite", manaCost: "{1}", text: "You gain 1 life." };
  const backs = [
    { name: "Beast", manaCost: "{1}", typeLine: "Creature — Beast", power: "1", toughness: "1" },
    { name: "Moor", typeLine: "Land" },
  ];
  for (const back of backs) {
    const card = alice.put("graveyard", defineFaces("modal_dfc", front, back));
    alice.effect("Target sorcery card in your graveyard gains flashback {1} until end of turn.", card);
    expectIllegal(() => alice.cast(card, { face: back.name }), "601.3");
    expect(alice.castAndResolve(card, { face: "Rite" }).zone).toBe("exile");
  }
});

test("702.185a, 400.7g: a warp granted in the hand exiles the permanent, which can be cast again", ({
  game,
  alice,
}) => {
  alice.put("battlefield", "Tannuk, Steadfast Second");
  const giant = alice.castAndResolve("Hill Giant", { using: "warp", mana: "{2}{R}" });
  game.advanceTo("precombat main", alice);
  expect(giant.zone).toBe("exile");
  expect(alice.castAndResolve(giant, { mana: "{3}{R}" }).zone).toBe("battlefield");
});

test("702.109a: a dashed creature returns even if it enters with no abilities", ({ game, alice }) => {
  alice.permanent("Enchantment", "All creatures lose all abilities.");
  const it = alice.castAndResolve(alice.creature("2/2", "Dash {0}", { zone: "hand" }), { using: "dash" });
  game.advanceTo("upkeep");
  expect(it.zone).toBe("hand");
});

test("702.38a, 707.5, 614.12: a copy of a creature with amplify reveals cards of the copied type", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  bob.put("battlefield", "Kilnmouth Dragon");
  const shivan = alice.put("hand", "Shivan Dragon");
  const clone = alice.castAndResolve("Clone");
  alice.choose(true);
  alice.choose([shivan]);
  expect(clone.counters("+1/+1")).toBe(3);
});

test("702.44a: an artifact that enters as a copy of a creature with sunburst gets +1/+1 counters", ({ alice, bob }) => {
  bob.creature("1/1", "Sunburst", { type: "Artifact Creature — Myr" });
  const steel = alice.castAndResolve("Sculpting Steel", { mana: "{W}{U}{U}" });
  alice.choose(true);
  expect([size(steel), steel.counters("charge")]).toEqual(["3/3", 0]);
});

test("702.44a: sunburst ignores an effect that makes its artifact a creature", ({ alice }) => {
  alice.put("battlefield", "March of the Machines");
  const relic = alice.castAndResolve(alice.permanent("Artifact", "Sunburst", { zone: "hand", cost: "{2}" }), {
    mana: "{W}{U}",
  });
  expect([relic.counters("charge"), relic.counters("+1/+1")]).toEqual([2, 0]);
});

test("702.11d: hexproof from abilities stops an opponent's abilities, and no spell", ({ game, alice, bob }) => {
  game.supplyMana();
  const [drake, pinger] = [
    bob.put("battlefield", "Volatile Stormdrake"),
    alice.put("battlefield", "Prodigal Pyromancer"),
  ];
  expectIllegal(() => alice.activate(pinger, { targets: [drake] }), "702.11d");
  alice.castAndResolve("Ravenous Chupacabra");
  expect(drake.zone).toBe("battlefield");
  alice.castAndResolve("Murder", { targets: [drake] });
  expect(drake.zone).toBe("graveyard");
});

test("702.49a: a planeswalker that its loyalty makes a creature enters attacking by ninjutsu", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const [thopter, kaito] = [alice.put("battlefield", "Ornithopter"), alice.put("hand", "Kaito, Bane of Nightmares")];
  alice.attack(thopter);
  game.advanceTo("declare blockers");
  alice.activateAndResolve(kaito, { ability: 0 });
  expect([kaito.zone, kaito.is("creature"), kaito.attacking]).toEqual(["battlefield", true, true]);
  game.advanceTo("postcombat main");
  expect(bob.life).toBe(17);
});

test("118.6, 702.1a: a granted cost equal to a missing mana cost can't be paid", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Varolz, the Scar-Striped");
  expectIllegal(() => alice.activate(alice.put("graveyard", "Dryad Arbor"), { ability: 1 }), "118.6");
});

test("601.3e, 702.34a: flashback for instant cards casts an Adventure for its own cost", ({ alice, bob }) => {
  alice.put("battlefield", "Lier, Disciple of the Drowned");
  const giant = alice.castAndResolve(alice.put("graveyard", "Bonecrusher Giant"), { mana: "{1}{R}", targets: [bob] });
  expect([bob.life, giant.zone]).toEqual([18, "exile"]);
});

test("702.56b: a printed replicate and a granted one are paid apart", ({ game, alice }) => {
  alice.put("battlefield", "Djinn Illuminatus");
  alice.addMana("{7}");
  alice.cast(alice.spell("Replicate {1}\nYou gain 1 life.", { cost: "{2}" }));
  alice.choose(1);
  alice.choose(2);
  game.resolveAll();
  expect([alice.life, alice.manaPool]).toEqual([24, ""]);
});

test("702.175a: a permanent that enters as a copy gets no offspring from the copied keyword", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  alice.put("battlefield", "Zinnia, Valley's Voice");
  const original = bob.creature("2/2", "Offspring {1}", { name: "Parent" });
  alice.cast(alice.mimic(), { paying: { offspring: 1 } });
  game.resolve();
  alice.choose(true);
  alice.choose(original);
  expect(game.stack.length).toBe(1);
});
