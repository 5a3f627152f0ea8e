import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("702.1b example 1: the X of a granted echo is worked out as the ability resolves", ({ game, alice }) => {
  alice.castAndResolve(alice.creature("2/2", "~ has echo {X}, where X is your life total.", { zone: "hand" }));
  alice.life = 10;
  game.advanceTo("upkeep", alice);
  alice.life = 5;
  alice.spend("{5}", () => {
    game.resolve();
    alice.choose(true);
  });
});

test("702.21b: the X of a ward is worked out as the ability resolves", ({ game, alice, bob }) => {
  const it = bob.creature("2/2", "~ has ward {X}, where X is your life total.");
  alice.cast(alice.spell("Destroy target creature."), { targets: [it] });
  bob.life = 2;
  alice.addMana("{2}");
  game.resolveAll();
  alice.choose(true);
  expect([it.zone, alice.manaPool]).toEqual(["graveyard", ""]);
});

test("702.6e: equip planeswalker attaches as though it were a creature", ({ alice }) => {
  const walker = alice.permanent("Planeswalker — Jace", "", { loyalty: 3 });
  const it = alice.permanent(
    "Artifact — Equipment",
    "Equipped permanent is a 3/3 creature in addition to its other types.\nEquip planeswalker {0}",
  );
  expect(alice.activateAndResolve(it).attachedTo).toBe(walker);
});

test("702.16n: protection that spares its own Aura removes the others, and another protection removes that too", ({
  alice,
}) => {
  const elf = alice.creature();
  const other = alice.aura(elf, "", { cost: "{W}" });
  const ward = alice.castAndResolve("White Ward", { mana: "{W}", targets: [elf] });
  expect([ward.zone, other.zone]).toEqual(["battlefield", "graveyard"]);
  alice.effect("Target creature gains protection from white until end of turn.", elf);
  expect(ward.zone).toBe("graveyard");
});

test("702.16p: Benevolent Blessing leaves what its controller had attached, and lets nothing more attach", ({
  alice,
  bob,
}) => {
  const elf = alice.creature();
  const [own, theirs] = [alice, bob].map((player) => player.aura(elf, "", { cost: "{W}" }));
  const blessing = alice.castAndResolve("Benevolent Blessing", { mana: "{1}{W}", targets: [elf] });
  alice.choose("white");
  const sword = alice.permanent("Artifact — Equipment", "", { cost: "{W}" });
  expectIllegal(() => sword.attachTo(elf), "701.3b");
  expect([blessing.zone, own.zone, theirs.zone, sword.attachedTo]).toEqual([
    "battlefield",
    "battlefield",
    "graveyard",
    undefined,
  ]);
});

test("702.33b, 702.33f: each of two kickers has its own ability", ({ game, alice }) => {
  game.supplyMana();
  const one = alice.castFromHand("Anavolver", { kicked: 1 });
  alice.choose("{B}");
  game.resolveAll();
  const both = alice.castAndResolve("Anavolver", { kicked: 2 });
  expect([size(one), one.has("flying"), size(both), both.has("flying")]).toEqual(["4/4", false, "6/6", true]);
});

test("702.37f, 702.168e: other abilities use the X of the cost that turned it face up", ({ game, alice }) => {
  game.supplyMana();
  for (const keyword of ["Morph", "Disguise"]) {
    alice.turnFaceUp(
      alice.creature("2/2", `${keyword} {X}\nWhen ~ is turned face up, you gain X life.`, { faceDown: true }),
      { x: 3 },
    );
    game.resolveAll();
  }
  expect(alice.life).toBe(26);
});

test("702.44c example: modular—sunburst gives a +1/+1 counter for each color, and passes them on", ({ alice }) => {
  const heir = alice.creature("2/2", "", { type: "Artifact Creature — Myr" });
  const it = alice.castAndResolve("Arcbound Wanderer", { mana: "{W}{U}{B}{3}" });
  alice.effect("Destroy target creature.", it);
  alice.choose(true);
  expect(size(heir)).toBe("5/5");
});

test("702.54b: bloodthirst X counts all the damage dealt to opponents", ({ alice, bob }) => {
  for (const _ of [1, 2]) alice.effect("~ deals 2 damage to any target.", bob);
  expect(size(alice.castAndResolve("Petrified Wood-Kin", { mana: "{6}{G}" }))).toBe("7/7");
});

test("702.55a, 702.55b, 702.55c: a haunting card's ability works from exile, for that creature alone", ({
  alice,
  bob,
}) => {
  const [haunted, other] = [bob.creature(), bob.creature()];
  const it = alice.castAndResolve("Blind Hunter", { mana: "{2}{W}{B}" });
  alice.choose(bob);
  alice.effect("Destroy target creature.", it);
  alice.choose(haunted);
  alice.effect("Destroy target creature.", other);
  expect([it.zone, bob.life]).toEqual(["exile", 18]);
  alice.effect("Destroy target creature.", haunted);
  alice.choose(bob);
  expect(bob.life).toBe(16);
});

test("702.55a: a spell haunts only if it resolved", ({ alice, bob }) => {
  const elf = bob.creature();
  const [resolved, countered] = [1, 2].map(() =>
    alice.spell("You gain 1 life.\nHaunt\nWhen the creature this card haunts dies, you gain 5 life."),
  );
  alice.castAndResolve(resolved);
  alice.cast(countered);
  bob.effect("Counter target spell.");
  alice.effect("Destroy target creature.", elf);
  expect([resolved.zone, countered.zone, alice.life]).toEqual(["exile", "graveyard", 26]);
});

test("702.63b: vanishing without a number gives no counters, and still takes them", ({ game, alice }) => {
  const it = alice.castAndResolve(
    alice.creature("2/2", "~ enters with a time counter on it.\nVanishing", { zone: "hand" }),
  );
  game.advanceTo("draw", alice);
  expect(it.zone).toBe("graveyard");
});

test("702.72c: a permanent is championed when a champion ability exiles it", ({ alice, bob }) => {
  const land = bob.permanent("Land");
  alice.creature("1/1 Faerie");
  alice.castAndResolve("Mistbind Clique", { mana: "{3}{U}" });
  alice.choose(true);
  alice.choose(bob);
  expect(land.tapped).toBe(true);
});

test("702.82c: devour with a quality eats only such permanents", ({ alice }) => {
  const [relic, elf] = [alice.permanent("Artifact"), alice.creature()];
  const it = alice.castAndResolve(alice.creature("2/2", "Devour artifact 1", { zone: "hand" }));
  expectIllegal(() => alice.choose([elf]));
  alice.choose([relic]);
  expect(size(it)).toBe("3/3");
});

test("702.100b, 702.149c: a creature evolves or trains when that ability gives it a counter", ({ game, alice }) => {
  const it = alice.creature(
    "1/1",
    "Evolve, training\nWhenever ~ evolves, you gain 1 life.\nWhenever ~ trains, you gain 10 life.",
  );
  alice.effect("Put a +1/+1 counter on target creature.", it);
  alice.attack(it, alice.castAndResolve(alice.creature("9/9", "Haste", { zone: "hand" })));
  game.resolveAll();
  expect(alice.life).toBe(31);
});

test("702.104b: the ability triggers only if the opponent gave no counters", ({ alice, bob }) => {
  for (const pays of [true, false]) {
    const it = alice.castAndResolve("Snake of the Golden Grove", { mana: "{4}{G}" });
    bob.choose(pays);
    expect([size(it), alice.life]).toEqual(pays ? ["7/7", 20] : ["4/4", 24]);
  }
});

test("702.122e: a Vehicle becomes crewed as each crew ability resolves", ({ game, alice }) => {
  const it = alice.permanent("Artifact — Vehicle", "Whenever ~ becomes crewed, you gain 1 life.\nCrew 1", {
    size: "3/3",
  });
  alice.creature();
  alice.activate(it);
  expect(alice.life).toBe(20);
  game.resolveAll();
  expect(alice.life).toBe(21);
});

test("702.134c, 702.154c: a creature mentors its target, and enlists the creature that it taps", ({ game, alice }) => {
  const it = alice.creature(
    "2/2",
    "Mentor, enlist\nWhenever ~ mentors a creature, you gain 1 life.\nWhenever ~ enlists a creature, you gain 10 life.",
  );
  const pupil = alice.creature("1/1");
  alice.creature();
  alice.attack(it, pupil);
  alice.choose(true);
  alice.choose([]);
  game.resolveAll();
  expect(alice.life).toBe(31);
});

test("702.138d: a permanent has the ability that it escapes with only if it escaped", ({ alice }) => {
  const text = "Escape—{0}, Pay 1 life.\n~ escapes with flying.";
  const cast = (zone) => alice.castAndResolve(alice.creature("2/2", text, { zone })).has("flying");
  expect([cast("hand"), cast("graveyard")]).toEqual([false, true]);
});

test("702.150a: the player may take compleated's loyalty off after it is doubled", ({ game, alice }) => {
  alice.put("battlefield", "Doubling Season");
  alice.addMana("{2}{G}{U}");
  const it = alice.castFromHand("Tamiyo, Compleated Sage");
  game.resolve();
  alice.choose("Doubling Season");
  expect([it.counters("loyalty"), alice.life]).toEqual([8, 18]);
});

test("702.167b: a material may be a permanent, or a card in the graveyard", ({ alice, defineFaces }) => {
  const name = defineFaces(
    "transform",
    { name: "Mold", typeLine: "Artifact", text: "Craft with two creatures {0}" },
    { name: "Cast", typeLine: "Artifact" },
  );
  const [it, alive] = [alice.put("battlefield", name), alice.creature()];
  expect(alice.canActivate(it)).toBe(false);
  const dead = alice.creature("2/2", "", { zone: "graveyard" });
  alice.activateAndResolve(it);
  expect([it.name, alive.zone, dead.zone]).toEqual(["Cast", "exile", "exile"]);
});

test("702.170e, 702.189b: plotting a card and firebending are deeds that can be watched for", ({
  game,
  alice,
  defineData,
}) => {
  const on = ["plot", "firebend"].map((name) => ({ event: "action", name, player: "you" }));
  alice.put(
    "battlefield",
    defineData("Watcher", {
      types: ["artifact"],
      abilities: [{ kind: "triggered", trigger: { on }, effects: [{ do: "gain life", amount: 1 }] }],
    }),
  );
  alice.use(alice.spell("Draw a card.\nPlot {0}"), "plot");
  game.resolveAll();
  alice.playCombat(alice.creature("2/2", "Firebending 2"));
  expect(alice.life).toBe(22);
});

test("702.174c: a gift is given when the spell, or the permanent's ability, resolves", ({ alice }) => {
  alice.put("battlefield", "Jolly Gerbils");
  for (const gift of [0, 1]) alice.castAndResolve(alice.spell("Gift a Food\nYou gain 1 life."), { paying: { gift } });
  alice.castAndResolve(alice.creature("2/2", "Gift a Food", { zone: "hand" }), { paying: { gift: 1 } });
  expect(alice.cards("hand").length).toBe(2);
});

test("702.185b: a warped card is one that warp exiled", ({ game, alice }) => {
  const [warped, other] = [
    alice.creature("2/2", "Warp {0}", { zone: "hand" }),
    alice.creature("2/2", "Flash\nWarp {0}", { zone: "exile" }),
  ];
  alice.castAndResolve(warped, { using: "warp" });
  game.advanceTo("precombat main", alice);
  expect([alice.canCast(warped), alice.canCast(other)]).toEqual([true, false]);
});

test("702.187c: mayhem without a cost lets a discarded land be played", ({ alice }) => {
  const [old, fresh] = ["graveyard", "hand"].map((zone) => alice.permanent("Land", "Mayhem", { zone }));
  alice.effect("Discard your hand.");
  expect([alice.canPlay(old), alice.canPlay(fresh)]).toEqual([false, true]);
});

test("113.6k example: Absolver Thrull's ability works as it enters, and from exile as the haunted creature dies", ({
  alice,
  bob,
}) => {
  const [elf, first] = [bob.creature(), bob.permanent("Enchantment")];
  const it = alice.castAndResolve("Absolver Thrull", { mana: "{3}{W}" });
  alice.effect("Destroy target creature.", it);
  const second = bob.permanent("Enchantment");
  alice.effect("Destroy target creature.", elf);
  expect([first.zone, second.zone]).toEqual(["graveyard", "graveyard"]);
});

test("702.1c example: Concerted Effort shares each landwalk and protection", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Concerted Effort");
  for (const text of ["Protection from red, islandwalk", "Protection from black"]) alice.creature("2/2", text);
  const it = alice.creature();
  game.advanceTo("upkeep");
  game.resolveAll();
  const reaches = (cost) => bob.canCast(bob.spell("Tap target creature.", { cost }), { targets: [it] });
  expect([...["{R}", "{B}", "{G}"].map(reaches), it.has("landwalk"), it.has("flying")]).toEqual([
    false,
    false,
    true,
    true,
    false,
  ]);
});

test("702.158d, 702.158e: an ability acts on one chosen sector, and a blocker must be in the attacker's", ({
  game,
  alice,
  bob,
}) => {
  const [elf, near, far] = [alice.creature(), bob.creature(), bob.creature()];
  const it = alice.put("battlefield", "Space Beleren");
  game.resolveAll();
  for (const [player, sector] of [
    [bob, "alpha"],
    [bob, "beta"],
    [alice, "alpha"],
  ])
    player.choose(`${sector} sector`);
  alice.activateAndResolve(it, { ability: 1 });
  alice.choose(0);
  expect([elf, near, far].map(size)).toEqual(["3/3", "3/3", "2/2"]);
  game.advanceTo("precombat main", alice);
  alice.activateAndResolve(it, { ability: 0 });
  alice.attack(elf);
  expect([near, far].map((blocker) => game.isLegal(() => bob.block([blocker, elf])))).toEqual([true, false]);
});

test("702.51c: the creatures that were tapped for a spell convoked it", ({ alice }) => {
  const [helper, idle] = [alice.creature(), alice.creature()];
  alice.castAndResolve("Venerated Loxodon", { helpers: [helper], mana: "{3}{W}" });
  expect([helper, idle].map(size)).toEqual(["3/3", "2/2"]);
});

test("702.82b: a permanent remembers what it devoured", ({ alice }) => {
  const meals = [alice.creature(), alice.creature()];
  alice.castAndResolve("Marrow Chomper", { mana: "{3}{B}{G}" });
  alice.choose(meals);
  expect(alice.life).toBe(24);
});

test("702.122c: a Vehicle was crewed by the creatures tapped for that", ({ game, alice }) => {
  const [it, pilot] = [alice.put("battlefield", "Getaway Car"), alice.creature()];
  alice.activateAndResolve(it);
  const idle = alice.creature();
  alice.attack(it);
  expectIllegal(() => alice.choose(idle), "601.2c");
  alice.choose(pilot);
  game.resolveAll();
  expect(pilot.zone).toBe("hand");
});

test("702.167c: a crafted permanent knows the cards that were exiled for it, and no others", ({ game, alice }) => {
  game.supplyMana();
  const it = alice.put("battlefield", "Jade Seedstones");
  alice.creature("2/2", "", { zone: "exile", cost: "{9}" });
  alice.creature("2/2", "", { zone: "graveyard", cost: "{4}" });
  alice.activateAndResolve(it);
  expect(alice.life).toBe(24);
});

test("702.170c: a card that an effect plots can be cast free on a later turn", ({ game, alice }) => {
  const it = alice.creature("2/2", "", { zone: "hand", cost: "{3}" });
  alice.castAndResolve("Kellan Joins Up", { mana: "{G}{W}{U}" });
  alice.choose(true);
  expect([it.zone, alice.canCast(it)]).toEqual(["exile", false]);
  game.advanceTo("precombat main", alice);
  expect(alice.castAndResolve(it).zone).toBe("battlefield");
});

test("702.122d: a creature that can't crew Vehicles can't be tapped to", ({ alice }) => {
  const [car, elf] = [alice.permanent("Artifact — Vehicle", "Crew 1", { size: "3/3" }), alice.creature()];
  alice.put("battlefield", "Revoke Privileges", { attachedTo: elf });
  expectIllegal(() => alice.activate(car), "702.122a");
  expect(alice.canActivate(alice.creature("0/1 Mount", "Saddle 1"))).toBe(true);
});
