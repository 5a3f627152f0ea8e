import { expect, size, test, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

test("607.1d: with Hofri Ghostforge, the token returns the card that its maker exiled", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Hofri Ghostforge");
  const elf = alice.creature();
  elf.destroy();
  game.resolveAll();
  const [spirit] = tokens(alice);
  expect([elf.zone, size(spirit)]).toEqual(["exile", "3/3"]);
  spirit.destroy();
  game.resolveAll();
  expect(elf.zone).toBe("graveyard");
});

playing("Timothar, Baron of Bats", "the Bat brings its Vampire back", ({ alice, inPlay, settle }) => {
  inPlay();
  const vampire = alice.creature("2/2 Vampire");
  vampire.destroy();
  settle(true);
  const [bat] = tokens(alice);
  bat.summoningSick = false;
  alice.playCombat(bat);
  expect([vampire.zone, vampire.tapped, bat.exists]).toEqual(["battlefield", true, false]);
});

playing("Hellish Rebuke", "punishes damage to its caster", ({ alice, bob, settle }) => {
  const elf = bob.creature();
  alice.castAndResolve("Hellish Rebuke");
  elf.dealDamage(alice, 1);
  settle();
  expect([elf.zone, bob.life]).toEqual(["graveyard", 18]);
});

playing("Cosima, God of the Voyage", "comes back with its voyages", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  game.advanceTo("upkeep", alice);
  settle(true);
  alice.put("battlefield", "Island", { asEffect: true });
  settle(true);
  alice.put("battlefield", "Island", { asEffect: true });
  settle(false);
  expect([size(card), alice.cards("hand").length]).toEqual(["3/5", 1]);
});

playing("Uvilda, Dean of Perfection", "casts the honed card for less", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  const spell = alice.spell("You gain 2 life.", { cost: "{5}" });
  alice.activate(card);
  settle(true);
  spell.removeCounters("hone", 2);
  game.advanceTo("upkeep", alice);
  alice.addMana("{C}{C}");
  settle(true);
  expect([alice.life, alice.manaPool]).toEqual([22, "{C}"]);
});

test("702.143d: with Ethereal Valkyrie, the card becomes foretold, for two less", ({ game, alice }) => {
  game.supplyMana();
  const [bears] = alice.setLibrary(["Grizzly Bears", "Island"]);
  alice.castAndResolve("Ethereal Valkyrie");
  expect(alice.canCast(bears)).toBe(false);
  game.advanceTo("end");
  game.advanceTo("precombat main", alice);
  alice.addMana("{G}{C}");
  alice.cast(bears);
  expect([bears.zone, alice.manaPool]).toEqual(["stack", "{C}"]);
});

playing("Furious Rise", "only the latest card can be played", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  alice.creature("4/4");
  const [old, , latest] = alice.setLibrary(["Lightning Bolt", "Island", "Shock"]);
  game.advanceTo("end");
  settle();
  expect(alice.canCast(old)).toBe(true);
  game.advanceTo("upkeep");
  game.advanceTo("end", alice);
  settle();
  card.destroy();
  expect([alice.canCast(old), alice.canCast(latest)]).toEqual([false, true]);
});

playing("Calix, Destiny's Hand", "exiles until the other target leaves", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const [elf, keeper] = [bob.creature(), alice.permanent("Enchantment")];
  alice.activateAndResolve(card, { ability: 1, targets: [elf, keeper] });
  card.destroy();
  expect(elf.zone).toBe("exile");
  keeper.destroy();
  expect(elf.zone).toBe("battlefield");
});

playing("Stalking Leonin", "exiles one attacker of the chosen player", ({ game, alice, bob }) => {
  const card = alice.castAndResolve("Stalking Leonin");
  const elves = [bob.creature(), bob.creature()];
  game.advanceTo("precombat main", bob);
  bob.attack(...elves);
  alice.activateAndResolve(card, { targets: [elves[0]] });
  expect([elves[0].zone, alice.canActivate(card)]).toEqual(["exile", false]);
});

playing("Stalking Leonin", "a new controller can't reveal the choice", ({ alice, bob }) => {
  const card = alice.castAndResolve("Stalking Leonin");
  const elf = alice.creature();
  card.controller = bob;
  alice.attack(elf);
  expect(bob.canActivate(card)).toBe(false);
});

playing("Cosima, God of the Voyage", "The Omenkeel plays the exiled lands", ({ game, alice, bob }) => {
  const [land, shock] = bob.setLibrary(["Island", "Shock", "Island"]);
  const boat = alice.castAndResolve("Cosima, God of the Voyage", { face: "The Omenkeel" });
  boat.summoningSick = false;
  alice.creature();
  alice.activateAndResolve(boat);
  alice.playCombat(boat);
  game.advanceTo("postcombat main");
  expect([alice.canPlay(land), alice.canCast(shock)]).toEqual([true, false]);
});

playing("Emissary of Grudges", "turns a spell back, but not for a new controller", ({ alice, bob, settle }) => {
  const card = alice.castAndResolve("Emissary of Grudges");
  const bolt = bob.castFromHand("Lightning Bolt", { targets: [alice] });
  card.controller = bob;
  expect(bob.canActivate(card)).toBe(false);
  card.controller = alice;
  alice.activate(card, { targets: [bolt] });
  settle(bob);
  expect([alice.life, bob.life]).toEqual([20, 17]);
});

playing("Tyrannical Pitlord", "lifts a creature and takes it along", ({ alice, settle }) => {
  const elf = alice.creature();
  const card = alice.castAndResolve("Tyrannical Pitlord");
  expect([size(elf), elf.has("flying")]).toEqual(["5/5", true]);
  card.destroy();
  settle();
  expect(elf.zone).toBe("graveyard");
});

playing("Scheming Fence", "takes over a permanent's abilities", ({ alice, bob, settle }) => {
  const rock = bob.permanent("Artifact", "{1}: You gain 1 life.");
  const card = alice.castAndResolve("Scheming Fence");
  settle(true);
  alice.activateAndResolve(card);
  expect([alice.life, bob.canActivate(rock)]).toEqual([21, false]);
});

playing("Mairsil, the Pretender", "uses a caged ability once a turn", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.permanent("Artifact", "{1}: You gain 1 life.", { zone: "exile", counters: { cage: 1 } });
  alice.activateAndResolve(card);
  expect([alice.life, alice.canActivate(card)]).toEqual([21, false]);
});

playing("Kasmina, Enigma Sage", "lends her abilities", ({ alice, inPlay }) => {
  inPlay();
  const other = alice.permanent("Planeswalker", "", { loyalty: 3 });
  alice.activate(other, { ability: 0 });
  expect(other.counters("loyalty")).toBe(5);
});

playing("Soulflayer", "has the keywords of what it delved", ({ alice }) => {
  const bird = alice.creature("1/1", "Flying", { zone: "graveyard" });
  const card = alice.castAndResolve("Soulflayer", { helpers: [bird] });
  expect([card.has("flying"), card.has("haste")]).toEqual([true, false]);
});

playing("Urborg Scavengers", "has the keywords of what it exiled", ({ alice, bob }) => {
  bob.creature("1/1", "Menace", { zone: "graveyard" });
  expect(alice.castAndResolve("Urborg Scavengers").has("menace")).toBe(true);
});

playing("Eater of Virtue", "passes keywords on", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  const [bird, elf] = [alice.creature("1/1", "Flying"), alice.creature()];
  card.attachTo(bird);
  bird.destroy();
  settle();
  card.attachTo(elf);
  expect(elf.has("flying")).toBe(true);
});

playing("Death-Mask Duplicant", "has the keywords of its imprint", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.activateAndResolve(card, { targets: [alice.creature("1/1", "Trample, lifelink", { zone: "graveyard" })] });
  expect([card.has("trample"), card.has("lifelink")]).toEqual([true, false]);
});

playing("Cairn Wanderer", "has the keywords in graveyards", ({ bob, inPlay }) => {
  const card = inPlay();
  bob.creature("1/1", "Haste", { zone: "graveyard" });
  expect([card.has("haste"), card.has("flying")]).toEqual([true, false]);
});

playing("Keen-Eyed Curator", "grows at four card types", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  for (const name of ["Ornithopter", "Island", "Shock"])
    alice.activateAndResolve(card, { targets: [bob.put("graveyard", name)] });
  expect(size(card)).toBe("7/7");
});

playing("Veteran Survivor", "one exiled card isn't enough", ({ game, bob, inPlay, settle }) => {
  const card = inPlay();
  card.tapped = true;
  const buried = bob.put("graveyard", "Island");
  game.advanceTo("postcombat main");
  settle(buried);
  expect([buried.zone, size(card)]).toEqual(["exile", "2/1"]);
});

playing("Mirror Golem", "is protected from the imprinted type", ({ alice, bob, settle }) => {
  bob.put("graveyard", "Shock");
  const card = alice.castAndResolve("Mirror Golem");
  settle(true);
  expect(bob.canCast(bob.put("hand", "Shock"), { targets: [card] })).toBe(false);
});

playing("Cemetery Prowler", "takes one off for each shared type", ({ alice, bob }) => {
  bob.put("graveyard", "Ornithopter");
  alice.castAndResolve("Cemetery Prowler");
  alice.addMana("{C}{C}{C}");
  alice.cast(alice.permanent("Artifact Creature", "", { zone: "hand", cost: "{3}", size: "1/1" }));
  expect(alice.manaPool).toBe("{C}{C}");
});

playing("Sutured Ghoul", "adds up the exiled cards", ({ alice, settle }) => {
  const bodies = ["1/2", "3/4"].map((one) => alice.creature(one, "", { zone: "graveyard" }));
  const card = alice.castAndResolve("Sutured Ghoul");
  settle(bodies);
  expect(size(card)).toBe("4/6");
});

playing("Ludevic, Necrogenius", "becomes a copy with a counter", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.creature("1/1", "Flying", { zone: "graveyard" });
  alice.activateAndResolve(card, { x: 1 });
  expect([card.name, size(card), card.has("flying")]).toEqual(["Olag, Ludevic's Hubris", "5/5", true]);
});

playing("Nihiloor", "takes a creature no stronger than the tapped one", ({ alice, bob, settle }) => {
  const [small, big] = [bob.creature(), bob.creature("9/9")];
  const card = alice.castAndResolve("Nihiloor");
  settle(card);
  expect([small.controller, big.controller]).toEqual([alice, bob]);
  card.destroy();
  expect(small.controller).toBe(bob);
});

playing("Aradesh, the Founder", "rewards enlisting", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  const elf = alice.creature("3/3");
  alice.attack(card);
  settle(true, [card, card]);
  expect([elf.tapped, card.has("double strike")]).toEqual([true, true]);
});

playing("Dawn Evangel", "needs an Aura of yours on the dead creature", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  const bears = alice.put("graveyard", "Grizzly Bears");
  const [bare, enchanted] = [bob.creature(), bob.creature()];
  alice.aura(enchanted, "");
  bare.destroy();
  expect(game.stack.length).toBe(0);
  enchanted.destroy();
  settle();
  expect(bears.zone).toBe("hand");
});

playing("Hot Pursuit", "goads the suspect", ({ game, alice, bob }) => {
  const elf = bob.creature();
  alice.castAndResolve("Hot Pursuit");
  game.advanceTo("precombat main", bob);
  expect([elf.has("menace"), bob.canAttack(), elf.controller]).toEqual([true, false, bob]);
});

playing("March from Velis Vel", "copies onto lands of the type", ({ alice, settle }) => {
  const [gate, island] = [alice.permanent("Land — Gate"), alice.put("battlefield", "Island")];
  alice.castAndResolve("March from Velis Vel", { targets: [alice.creature("4/4")] });
  settle("Gate");
  expect([size(gate), gate.has("haste"), island.is("creature")]).toEqual(["4/4", true, false]);
});

playing("Roots of Life", "watches the chosen type", ({ alice, bob, inPlay, settle }) => {
  const card = inPlay();
  settle("Swamp");
  for (const name of ["Swamp", "Island"]) bob.put("battlefield", name).tap();
  settle();
  expect([alice.life, card.zone]).toEqual([21, "battlefield"]);
});

playing("Stenn, Paranoid Partisan", "cheapens the chosen type", ({ alice, inPlay, settle }) => {
  inPlay();
  settle("instant");
  alice.addMana("{C}{C}");
  alice.cast(alice.spell("Draw a card.", { cost: "{2}" }));
  expect(alice.manaPool).toBe("{C}");
});

playing("Runed Halo", "protects from the name", ({ alice, bob, inPlay, settle }) => {
  const shock = bob.put("hand", "Shock");
  inPlay();
  settle("Shock");
  expect(bob.canCast(shock, { targets: [alice] })).toBe(false);
});

playing("Ashes of the Fallen", "types the dead", ({ alice, inPlay, settle }) => {
  inPlay();
  settle("Zombie");
  expect(alice.put("graveyard", "Grizzly Bears").is("Zombie")).toBe(true);
});

playing("Lifecraft Engine", "types crewed Vehicles", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  settle("Goblin");
  expect(alice.permanent("Artifact Creature — Vehicle", "", { size: "1/1" }).is("Goblin")).toBe(true);
  expect(card.is("Goblin")).toBe(false);
});

playing("Beckoning Will-o'-Wisp", "helps attackers of the chosen player", ({ alice, inPlay }) => {
  inPlay();
  const elf = alice.creature();
  alice.attack(elf);
  expect(size(elf)).toBe("3/2");
});

playing("Triarch Stalker", "helps attackers of the chosen player", ({ alice, inPlay }) => {
  inPlay();
  const elf = alice.creature();
  alice.attack(elf);
  expect(elf.has("menace")).toBe(true);
});
