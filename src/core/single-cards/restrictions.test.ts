import { expect, size, test } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Master of Cruelties", "attacks alone and leaves 1 life", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  expect(alice.canAttack(card, alice.creature())).toBe(false);
  alice.playCombat(card);
  expect(bob.life).toBe(1);
});

playing("Fear of Sleep Paralysis", "keeps a stunned permanent tapped", ({ game, bob, inPlay }) => {
  inPlay();
  const elf = bob.creature("2/2", "", { tapped: true, counters: { stun: 1 } });
  game.advanceTo("upkeep", bob);
  expect([elf.tapped, elf.counters("stun")]).toEqual([true, 1]);
});

playing("Tamiyo, Collector of Tales", "stops an opponent's discard but not her own", ({ alice, bob, inPlay }) => {
  inPlay();
  const held = alice.put("hand", "Island");
  bob.effect("Each opponent discards a card.");
  expect(held.zone).toBe("hand");
  alice.effect("Discard a card.");
  expect(held.zone).toBe("graveyard");
});

playing("Teferi, Timeless Voyager", "keeps creatures out for a turn", ({ game, alice, bob, inPlay }) => {
  const card = inPlay({ counters: { loyalty: 9 } });
  const elf = bob.creature();
  alice.activateAndResolve(card, { ability: 2, targets: [bob] });
  game.advanceTo("end", bob);
  expect(elf.phasedOut).toBe(true);
  game.advanceTo("upkeep", bob);
  expect(elf.phasedOut).toBe(false);
});

playing("The Phasing of Zhalfir", "keeps a permanent out while it stays", ({ game, alice, bob, settle }) => {
  const elf = bob.creature();
  alice.castAndResolve("The Phasing of Zhalfir");
  settle(1);
  game.advanceTo("end", bob);
  expect(elf.phasedOut).toBe(true);
});

playing("Experimental Frenzy", "plays from the top and not the hand", ({ alice, inPlay }) => {
  inPlay();
  const [top] = alice.setLibrary(["Island"]);
  expect([
    alice.canPlay(top),
    alice.canPlay(alice.put("hand", "Island")),
    alice.canCast(alice.put("hand", "Shock")),
  ]).toEqual([true, false, false]);
});

playing("Tomik, Distinguished Advokist", "guards lands", ({ game, bob, inPlay }) => {
  inPlay();
  bob.put("battlefield", "Crucible of Worlds");
  const land = bob.put("graveyard", "Island");
  game.advanceTo("precombat main", bob);
  expect([bob.canPlay(land), bob.canCast(bob.spell("Exile target card from a graveyard."))]).toEqual([false, false]);
});

playing("Cornered Market", "bans namesakes but for basic lands", ({ alice, bob, inPlay }) => {
  inPlay();
  const names = ["Grizzly Bears", "Island", "Mutavault"];
  for (const name of names) bob.put("battlefield", name);
  const [bears, basic, other] = names.map((name) => alice.put("hand", name));
  expect([alice.canCast(bears), alice.canPlay(basic), alice.canPlay(other)]).toEqual([false, true, false]);
});

playing("Dosan the Falling Leaf", "only the active player casts", ({ alice, bob, inPlay }) => {
  inPlay();
  expect([alice, bob].map((one) => one.canCast(one.spell("Draw a card.")))).toEqual([true, false]);
});

playing("City of Solitude", "even mana abilities wait", ({ alice, bob, inPlay }) => {
  inPlay();
  expect([alice, bob].map((one) => one.canActivate(one.put("battlefield", "Island")))).toEqual([true, false]);
});

playing("Hand to Hand", "bans instants in combat", ({ game, alice, inPlay }) => {
  inPlay();
  const spell = alice.spell("Draw a card.");
  expect(alice.canCast(spell)).toBe(true);
  game.advanceTo("beginning of combat");
  expect(alice.canCast(spell)).toBe(false);
});

playing("Stabilizer", "bans every kind of cycling", ({ alice, inPlay }) => {
  inPlay();
  expect(
    ["Cycling {1}", "Islandcycling {1}"].map((text) =>
      alice.canActivate(alice.creature("1/1", text, { zone: "hand" })),
    ),
  ).toEqual([false, false]);
});

playing("Rock Jockey", "excludes a land play", ({ alice }) => {
  alice.castAndResolve("Rock Jockey");
  expect(alice.canPlay(alice.put("hand", "Island"))).toBe(false);
});

playing("Ward of Bones", "stops whoever has more", ({ game, bob, inPlay }) => {
  inPlay();
  bob.creature();
  game.advanceTo("precombat main", bob);
  expect([bob.canCast(bob.put("hand", "Grizzly Bears")), bob.canPlay(bob.put("hand", "Island"))]).toEqual([
    false,
    true,
  ]);
});

playing("Flamescroll Celebrant", "Revel in Silence silences opponents", ({ alice, bob }) => {
  const card = alice.castAndResolve("Flamescroll Celebrant", { face: "Revel in Silence" });
  expect([card.zone, bob.canCast(bob.spell("Draw a card."))]).toEqual(["exile", false]);
});

playing("Akron Legionnaire", "holds others back", ({ alice, inPlay }) => {
  const card = inPlay();
  expect([card, alice.creature()].map((one) => alice.canAttack(one))).toEqual([true, false]);
});

playing("Intercessor's Arrest", "leaves only mana abilities", ({ alice, inPlay }) => {
  const elf = alice.creature("1/1", "{1}: Draw a card.\n{T}: Add {G}.");
  inPlay({ attachedTo: elf });
  expect([
    alice.canAttack(elf),
    alice.canActivate(elf, { ability: 0 }),
    alice.canActivate(elf, { ability: 1 }),
  ]).toEqual([false, false, true]);
});

playing("Reclamation", "a black attacker costs a land", ({ alice, inPlay }) => {
  inPlay();
  const [imp, land] = [alice.creature("1/1", "", { cost: "{B}" }), alice.put("battlefield", "Island")];
  alice.attack(imp);
  expect(land.zone).toBe("graveyard");
});

playing("Flooded Woodlands", "a green creature can't attack without a land", ({ alice, inPlay }) => {
  inPlay();
  expect(alice.canAttack(alice.put("battlefield", "Grizzly Bears"))).toBe(false);
});

test("Onakke Oathkeeper: taxes only attacks on planeswalkers", ({ alice, bob }) => {
  bob.put("battlefield", "Onakke Oathkeeper");
  const [elf, walker] = [alice.creature(), bob.permanent("Planeswalker", "", { loyalty: 3 })];
  expect([alice.canAttack([elf, bob]), alice.canAttack([elf, walker])]).toEqual([true, false]);
});

test("Nils, Discipline Enforcer: taxes by counters", ({ alice, bob }) => {
  bob.put("battlefield", "Nils, Discipline Enforcer");
  const elf = alice.creature("1/1", "", { counters: { "+1/+1": 2 } });
  alice.put("battlefield", "Island");
  expect(alice.canAttack(elf)).toBe(false);
  alice.put("battlefield", "Island");
  expect(alice.canAttack(elf)).toBe(true);
});

test("Awesome Presence: taxes blockers", ({ alice, bob }) => {
  const [elf, foe] = [alice.creature(), bob.creature()];
  alice.put("battlefield", "Awesome Presence", { attachedTo: elf });
  alice.attack(elf);
  expect(bob.canBlock([foe, elf])).toBe(false);
});

playing("Talruum Piper", "lures fliers", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const bird = bob.creature("1/1", "Flying");
  bob.creature();
  alice.attack(card);
  expect([bob.canBlock(), bob.canBlock([bird, card])]).toEqual([false, true]);
});

playing("Marble Priest", "lures Walls", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  bob.creature("0/4 Wall");
  alice.attack(card);
  expect(bob.canBlock()).toBe(false);
});

playing("Tanglewalker", "walks over artifact lands", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const foe = bob.creature();
  bob.permanent("Artifact Land");
  alice.attack(card);
  expect(bob.canBlock([foe, card])).toBe(false);
});

playing("Hooded Horror", "is unblockable against a tie", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const foe = bob.creature();
  alice.attack(card);
  expect(bob.canBlock([foe, card])).toBe(false);
  alice.creature();
  expect(bob.canBlock([foe, card])).toBe(true);
});

playing("Ironclaw Curse", "goes by the lowered toughness", ({ alice, bob, inPlay }) => {
  const [elf, foe] = [alice.creature(), bob.creature("3/3")];
  inPlay({ attachedTo: foe });
  alice.attack(elf);
  expect(bob.canBlock([foe, elf])).toBe(false);
});

playing("Jasmine Boreal of the Seven", "plain creatures are blocked only by plain ones", ({ alice, bob, inPlay }) => {
  inPlay();
  const elf = alice.creature();
  const foes = [bob.creature(), bob.creature("1/1", "Reach")];
  alice.attack(elf);
  expect(foes.map((foe) => bob.canBlock([foe, elf]))).toEqual([true, false]);
});

playing("Pompous Gadabout", "ignores the nameless", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const foes = [bob.creature(), bob.creature("1/1", "", { faceDown: true })];
  alice.attack(card);
  expect(foes.map((foe) => bob.canBlock([foe, card]))).toEqual([true, false]);
});

playing("Become the Pilot", "can be blocked by its owner", ({ alice, bob, inPlay }) => {
  const [taken, foe] = [bob.creature("2/2", "Haste"), bob.creature()];
  inPlay({ attachedTo: taken });
  alice.attack(taken);
  expect([size(taken), bob.canBlock([foe, taken])]).toEqual(["4/4", true]);
});

playing("Fall from Favor", "untaps only for the monarch", ({ game, bob, inPlay }) => {
  const elf = bob.creature("2/2", "", { tapped: true });
  inPlay({ attachedTo: elf });
  game.advanceTo("end", bob);
  expect(elf.tapped).toBe(true);
  game.monarch = bob;
  game.advanceTo("upkeep", bob);
  expect(elf.tapped).toBe(false);
});

playing("Flowering Lumberknot", "can't attack unpaired", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(alice.canAttack(card)).toBe(false);
});

playing("Artifact Ward", "stops an artifact's ability", ({ alice, inPlay }) => {
  const elf = alice.creature();
  inPlay({ attachedTo: elf });
  expect(alice.canActivate(alice.permanent("Artifact", "{1}: Tap target creature."))).toBe(false);
});

playing("Frenzied Baloth", "goes through a fog", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  bob.castAndResolve("Fog");
  alice.playCombat(card);
  expect(bob.life).toBe(17);
});

playing("Kaya, Bane of the Dead", "sees through hexproof", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  expect(alice.canActivate(card, { targets: [bob.creature("1/1", "Hexproof")] })).toBe(true);
});

playing("The Wandering Emperor", "acts at once on the turn she enters", ({ game, alice }) => {
  game.advanceTo("end");
  const card = alice.castAndResolve("The Wandering Emperor");
  expect(alice.canActivate(card, { ability: 1 })).toBe(true);
  game.advanceTo("upkeep");
  expect(alice.canActivate(card, { ability: 1 })).toBe(false);
});

playing("Hundred-Handed One", "blocks many once monstrous", ({ game, alice, bob, inPlay }) => {
  const card = inPlay();
  alice.activateAndResolve(card);
  const foes = [bob.creature(), bob.creature("1/1", "Flying")];
  game.advanceTo("precombat main", bob);
  bob.attack(...foes);
  expect(alice.canBlock([card, foes[0]], [card, foes[1]])).toBe(true);
});

playing("Indomitable Might", "assigns as though unblocked", ({ alice, bob, inPlay, settle }) => {
  const elf = alice.creature();
  inPlay({ attachedTo: elf });
  alice.playCombat(elf, bob.creature());
  settle(true);
  expect(bob.life).toBe(15);
});

playing("Brothers Yamazaki", "two may stay", ({ game, inPlay }) => {
  inPlay();
  const other = inPlay();
  game.checkStateBasedActions();
  expect([size(other), other.zone]).toEqual(["4/3", "battlefield"]);
});

playing("Sanctum of All", "doubles with six Shrines", ({ alice, inPlay, settle }) => {
  for (let made = 0; made < 4; made++) alice.permanent("Enchantment — Shrine");
  inPlay();
  alice.permanent("Enchantment — Shrine", "Whenever you draw a card, you gain 1 life.");
  alice.draw();
  settle();
  expect(alice.life).toBe(22);
});

playing("Panoptic Projektor", "doubles a face-up trigger", ({ alice, inPlay, settle }) => {
  inPlay();
  alice.turnFaceUp(alice.creature("1/1", "Morph {1}\nWhen ~ is turned face up, you gain 1 life.", { faceDown: true }));
  settle();
  expect(alice.life).toBe(22);
});

playing("Winter, Misanthropic Guide", "shrinks opponents' hands", ({ game, alice, bob, inPlay }) => {
  inPlay();
  for (const name of ["Ornithopter", "Island", "Shock"]) alice.put("graveyard", name);
  game.advanceTo("end", bob);
  const held = ["Island", "Island", "Island"].map((name) => bob.put("hand", name));
  game.advanceTo("upkeep");
  bob.choose([held[0]]);
  expect(bob.cards("hand").length).toBe(3);
});

playing("Lens of Clarity", "sees face-down creatures", ({ alice, bob, inPlay }) => {
  inPlay();
  expect(alice.canLookAt(bob.creature("1/1", "", { faceDown: true }))).toBe(true);
});

playing("Capricopian", "only the attacked player may activate it", ({ alice, bob, inPlay }) => {
  const card = inPlay({ counters: { "+1/+1": 1 } });
  alice.attack(card);
  expect([alice.canActivate(card), bob.canActivate(card)]).toEqual([false, true]);
});

playing("Role Reversal", "needs a shared permanent type", ({ alice, bob, inHand }) => {
  const [elf, foe, land] = [alice.creature(), bob.creature(), bob.put("battlefield", "Island")];
  const card = inHand();
  expect(alice.canCast(card, { targets: [elf, land] })).toBe(false);
  alice.castAndResolve(card, { targets: [elf, foe] });
  expect([elf.controller, foe.controller]).toEqual([bob, alice]);
});

playing("Urborg", "takes only swampwalk", ({ alice, bob, inPlay, settle }) => {
  const card = inPlay();
  const [elf, foe] = [alice.creature("1/1", "Swampwalk, islandwalk"), bob.creature()];
  bob.put("battlefield", "Swamp");
  alice.activate(card, { ability: 1, targets: [elf] });
  settle(1);
  alice.attack(elf);
  expect(bob.canBlock([foe, elf])).toBe(true);
  bob.put("battlefield", "Island");
  expect(bob.canBlock([foe, elf])).toBe(false);
});

playing("Mystic Decree", "grounds fliers and islandwalkers", ({ alice, bob, inPlay }) => {
  inPlay();
  const [elf, foe] = [alice.creature("1/1", "Flying, islandwalk"), bob.creature()];
  bob.put("battlefield", "Island");
  alice.attack(elf);
  expect(bob.canBlock([foe, elf])).toBe(true);
});

playing("Undertow", "lets islandwalk be blocked, and no other", ({ alice, bob, inPlay }) => {
  inPlay();
  const [swimmer, wader, foe] = [
    alice.creature("1/1", "Islandwalk"),
    alice.creature("1/1", "Swampwalk"),
    bob.creature(),
  ];
  bob.put("battlefield", "Underground Sea");
  alice.attack(swimmer, wader);
  expect([bob.canBlock([foe, swimmer]), bob.canBlock([foe, wader])]).toEqual([true, false]);
});

playing("Aetherflame Wall", "blocks shadows unless it has shadow", ({ alice, bob }) => {
  const [shade, wall] = [alice.creature("1/1", "Shadow"), bob.put("battlefield", "Aetherflame Wall")];
  alice.attack(shade);
  expect(bob.canBlock([wall, shade])).toBe(true);
  alice.effect("Target creature gains shadow until end of turn.", wall);
  expect(bob.canBlock([wall, shade])).toBe(false);
});

playing("Okk", "needs a stronger fellow", ({ alice, inPlay }) => {
  const card = inPlay();
  expect([alice.creature("4/4"), alice.creature("5/5")].map((one) => alice.canAttack(card, one))).toEqual([
    false,
    true,
  ]);
});

playing("O-Naginata", "falls off a weakened creature", ({ alice, inPlay }) => {
  const card = inPlay();
  const elf = alice.creature("3/3");
  card.attachTo(elf);
  alice.effect("Target creature gets -4/-0 until end of turn.", elf);
  expect(card.attachedTo).toBe(undefined);
});

playing("Leviathan", "attacks for two Islands", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(alice.canAttack(card)).toBe(false);
  const lands = ["Island", "Island"].map((name) => alice.put("battlefield", name));
  alice.attack(card);
  expect(lands.map(({ zone }) => zone)).toEqual(["graveyard", "graveyard"]);
});

playing("Exalted Dragon", "can't attack without a land", ({ alice, inPlay }) => {
  const card = inPlay();
  expect(alice.canAttack(card)).toBe(false);
});

playing("Floodtide Serpent", "attacks for an enchantment", ({ alice, inPlay }) => {
  const card = inPlay();
  const charm = alice.permanent("Enchantment");
  alice.attack(card);
  expect(charm.zone).toBe("hand");
});

playing("Karlov Watchdog", "keeps opponents' morphs down in your turn", ({ game, bob, inPlay }) => {
  inPlay();
  const morph = bob.creature("1/1", "Morph {1}", { faceDown: true });
  expect(game.isLegal(() => bob.turnFaceUp(morph))).toBe(false);
});

playing("Yasharn, Implacable Earth", "bans life and nonland sacrifices as costs", ({ bob, inPlay }) => {
  inPlay();
  expect(
    ["Polluted Delta", "Evolving Wilds", "Treasure"].map((name) => bob.canActivate(bob.put("battlefield", name))),
  ).toEqual([false, true, false]);
});

playing("Karn's Sylex", "spares mana abilities", ({ bob, inPlay }) => {
  inPlay();
  expect(["Polluted Delta", "Mana Confluence"].map((name) => bob.canActivate(bob.put("battlefield", name)))).toEqual([
    false,
    true,
  ]);
});
