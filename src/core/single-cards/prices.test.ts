import { expect, size, test, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Clay Golem", "rolls as a cost", ({ game, alice, bob, inPlay, settle }) => {
  const card = inPlay();
  game.fixRolls(5);
  alice.activate(card);
  settle(bob.creature());
  expect(card.counters("+1/+1")).toBe(5);
});

playing("Roar of Jukai", "is spliced for an opponent's life", ({ alice, bob, inHand, settle }) => {
  const card = inHand();
  alice.cast(alice.spell("Draw a card.", { type: "Instant — Arcane" }));
  settle([card]);
  expect(bob.life).toBe(25);
});

test("Skyshroud Cutter: is cast for the others' life", ({ alice, bob }) => {
  alice.put("battlefield", "Forest");
  const card = alice.castAndResolve("Skyshroud Cutter", { using: "alternative cost" });
  expect([card.zone, bob.life]).toEqual(["battlefield", 25]);
});

playing("Wall of Shards", "pays in an opponent's life", ({ game, alice, bob, inPlay, settle }) => {
  const card = inPlay();
  card.addCounters("age");
  game.advanceTo("upkeep", alice);
  settle(true);
  expect([bob.life, card.zone]).toEqual([22, "battlefield"]);
});

playing("Braid of Fire", "pays by adding mana", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  card.addCounters("age");
  game.advanceTo("upkeep", alice);
  settle(true);
  expect(alice.manaPool).toBe("{R}{R}");
});

playing("Psychic Vortex", "pays by drawing", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  game.startAt("end", bob);
  game.advanceTo("upkeep", alice);
  settle(true);
  expect(alice.cards("hand").length).toBe(1);
});

playing("Karplusan Minotaur", "pays by flipping", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  game.fixFlips("win");
  game.advanceTo("upkeep", alice);
  settle(true, bob);
  expect(bob.life).toBe(19);
});

playing("Varchild's War-Riders", "pays in Survivors", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  game.advanceTo("upkeep", alice);
  settle(true);
  expect(tokens(bob).length).toBe(1);
});

playing("Herald of Leshrac", "takes lands and gives them back", ({ game, alice, bob, inPlay, settle }) => {
  const card = inPlay();
  const land = bob.put("battlefield", "Island");
  game.advanceTo("upkeep", alice);
  settle(true);
  expect(land.controller).toBe(alice);
  game.advanceTo("end");
  game.advanceTo("upkeep", alice);
  settle();
  expect([card.zone, land.controller]).toEqual(["graveyard", bob]);
});

playing("Hogaak, Arisen Necropolis", "takes no mana", ({ alice, inHand }) => {
  const card = inHand();
  expect(alice.canCast(card)).toBe(false);
  const helpers = [
    ...[1, 2].map(() => alice.put("battlefield", "Grizzly Bears")),
    ...[1, 2, 3, 4, 5].map(() => alice.put("graveyard", "Island")),
  ];
  expect(alice.castAndResolve(card, { helpers }).zone).toBe("battlefield");
});

test("Aluren: anyone casts small creatures free and fast", ({ alice, bob }) => {
  alice.put("battlefield", "Aluren");
  expect(["Grizzly Bears", "Hill Giant"].map((name) => bob.canCast(bob.put("hand", name)))).toEqual([true, false]);
});

test("Primal Prayers: casts for energy", ({ game, alice }) => {
  alice.put("battlefield", "Primal Prayers");
  alice.energy = 1;
  game.advanceTo("end");
  const bears = alice.castAndResolve("Grizzly Bears", { using: "alternative cost" });
  expect([bears.zone, alice.energy]).toEqual(["battlefield", 0]);
});

test("Dream Halls: needs a card of the same color", ({ alice }) => {
  alice.put("battlefield", "Dream Halls");
  const giant = alice.put("hand", "Hill Giant");
  alice.put("hand", "Grizzly Bears");
  expect(alice.canCast(giant)).toBe(false);
  alice.put("hand", "Shock");
  expect(alice.canCast(giant)).toBe(true);
});

test("Weftwalking: only the first spell is free", ({ alice }) => {
  alice.put("battlefield", "Weftwalking");
  alice.castAndResolve("Hill Giant", { using: "free" });
  expect(alice.canCast(alice.put("hand", "Hill Giant"))).toBe(false);
});

playing("Ob Nixilis, the Adversary", "the copy starts with X loyalty", ({ alice }) => {
  alice.creature("5/5");
  alice.castAndResolve("Ob Nixilis, the Adversary", { x: 4, paying: { casualty: 1 } });
  expect(tokens(alice).map((one) => [one.counters("loyalty"), one.is("legendary")])).toEqual([[4, false]]);
});

playing("Jace, Mirror Mage", "the copy starts with 1, and drawing costs loyalty", ({ alice }) => {
  alice.setLibrary(["Grizzly Bears"]);
  const card = alice.castAndResolve("Jace, Mirror Mage", { kicked: true });
  alice.activateAndResolve(card, { ability: 1 });
  expect([tokens(alice)[0].counters("loyalty"), card.counters("loyalty")]).toEqual([1, 2]);
});

test("Smoky Lounge // Misty Salon: its mana unlocks doors", ({ game, alice }) => {
  alice.addMana("{R}{R}{R}");
  const card = alice.castAndResolve("Smoky Lounge // Misty Salon", { face: "Smoky Lounge" });
  game.advanceTo("end");
  game.advanceTo("precombat main", alice);
  game.resolveAll();
  expect(alice.canCast(alice.put("hand", "Shock"))).toBe(false);
  alice.addMana("{U}{U}");
  alice.use(card, "unlock");
  expect(alice.manaPool).toBe("");
});

test("Niko Defies Destiny: its mana foretells", ({ game, alice }) => {
  const card = alice.put("battlefield", "Niko Defies Destiny");
  card.addCounters("lore", 1, { asEffect: true });
  game.resolveAll();
  const spell = alice.spell("Draw a card.\nForetell {1}");
  alice.use(spell, "foretell");
  expect([spell.zone, alice.manaPool]).toEqual(["exile", ""]);
});

test("Dream Devourer: lends foretell for two less", ({ game, alice }) => {
  const card = alice.put("battlefield", "Dream Devourer");
  const giant = alice.put("hand", "Hill Giant");
  alice.spend("{C}{C}", () => alice.use(giant, "foretell"));
  game.resolveAll();
  expect(size(card)).toBe("2/3");
  game.advanceTo("end");
  game.advanceTo("precombat main", alice);
  alice.spend("{R}{C}", () => alice.cast(giant));
});

test("Aminatou, Veil Piercer: lends miracle for four less", ({ game, alice }) => {
  alice.put("battlefield", "Aminatou, Veil Piercer");
  const charm = alice.permanent("Enchantment", "", { zone: "library", cost: "{5}{W}" });
  alice.addMana("{W}{C}");
  alice.draw();
  alice.choose(true);
  game.resolveAll();
  alice.choose(true);
  expect([charm.zone, alice.manaPool]).toEqual(["battlefield", ""]);
});

test("Doc Aurlock, Grizzled Genius: plots for less", ({ alice }) => {
  alice.put("battlefield", "Doc Aurlock, Grizzled Genius");
  const spell = alice.spell("Draw a card.\nPlot {2}{U}");
  alice.spend("{U}", () => alice.use(spell, "plot"));
  expect(spell.zone).toBe("exile");
});

test("Hinata, Dawn-Crowned: counts targets", ({ alice, bob }) => {
  alice.put("battlefield", "Hinata, Dawn-Crowned");
  const targets = [bob.creature(), bob.creature()];
  alice.spend("{C}", () => alice.cast(alice.spell("Tap two target creatures.", { cost: "{3}" }), { targets }));
  expect(bob.canCast(bob.spell("Tap target creature."))).toBe(false);
});

test("Tithe Taker: taxes opponents in your turn", ({ alice, bob }) => {
  alice.put("battlefield", "Tithe Taker");
  expect([
    bob.canCast(bob.spell("Draw a card.")),
    bob.canActivate(bob.permanent("Artifact", "{T}: Draw a card.")),
  ]).toEqual([false, false]);
});

test("Gonti, Canny Acquisitor: your own spells cost the same", ({ alice }) => {
  alice.put("battlefield", "Gonti, Canny Acquisitor");
  expect(alice.canCast(alice.spell("Draw a card.", { cost: "{1}" }))).toBe(false);
});

test("Myth Unbound: halves the commander tax", ({ alice }) => {
  alice.put("battlefield", "Myth Unbound");
  const bears = alice.put("command", "Grizzly Bears", { commanderCasts: 2 });
  alice.spend("{G}{C}{C}{C}", () => alice.cast(bears));
  expect(bears.zone).toBe("stack");
});

playing("Deal Broker", "loots outside a draft", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.activateAndResolve(card);
  expect(alice.cards("graveyard").length).toBe(1);
});

test("Dragonfire Blade: equips for less by color", ({ game, alice }) => {
  const source = alice.put("battlefield", "Dragonfire Blade");
  const targets = [alice.creature("1/1", "", { cost: "{W}{U}" })];
  alice.spend("{C}{C}", () => alice.activate(source, { targets }));
  expect(game.stack.length).toBe(1);
});

test("Belt of Giant Strength: equips for less by power", ({ game, alice }) => {
  const source = alice.put("battlefield", "Belt of Giant Strength");
  const targets = [alice.creature("9/9")];
  alice.spend("{C}", () => alice.activate(source, { targets }));
  expect(game.stack.length).toBe(1);
});

test("Fervent Champion: is equipped for less", ({ game, alice }) => {
  const targets = [alice.put("battlefield", "Fervent Champion")];
  const source = alice.permanent("Artifact — Equipment", "Equip {4}");
  alice.spend("{C}", () => alice.activate(source, { targets }));
  expect(game.stack.length).toBe(1);
});

test("Power Artifact: takes two off", ({ game, alice }) => {
  const source = alice.permanent("Artifact Creature", "{5}: Draw a card.", { size: "1/1" });
  alice.put("battlefield", "Power Artifact", { attachedTo: source });
  alice.spend("{C}{C}{C}", () => alice.activate(source));
  expect(game.stack.length).toBe(1);
});

test("Agatha of the Vile Cauldron: takes her power off", ({ game, alice }) => {
  const source = alice.permanent("Artifact Creature", "{5}: Draw a card.", { size: "1/1" });
  alice.put("battlefield", "Agatha of the Vile Cauldron");
  alice.spend("{C}{C}{C}{C}", () => alice.activate(source));
  expect(game.stack.length).toBe(1);
});

test("Tezzeret, Betrayer of Flesh: takes two off the first", ({ game, alice }) => {
  const source = alice.permanent("Artifact Creature", "{5}: Draw a card.", { size: "1/1" });
  alice.put("battlefield", "Tezzeret, Betrayer of Flesh");
  alice.spend("{C}{C}{C}", () => alice.activate(source));
  expect(game.stack.length).toBe(1);
});

test("Convergence of Dominion: cheapens unearth", ({ game, alice }) => {
  alice.put("battlefield", "Convergence of Dominion");
  alice.creature("1/1", "", { commander: true });
  const source = alice.creature("1/1", "Unearth {2}", { zone: "graveyard" });
  alice.spend("{C}", () => alice.activate(source));
  expect(game.stack.length).toBe(1);
});

test("Lumbering Megasloth: counts every counter", ({ alice, bob }) => {
  bob.poison = 5;
  bob.creature("1/1", "", { counters: { stun: 4 } });
  const card = alice.put("hand", "Lumbering Megasloth");
  alice.spend("{G}{G}{C}", () => alice.cast(card));
  expect(card.zone).toBe("stack");
});

test("The Mary Janes: counts attackers", ({ game, alice }) => {
  alice.attack(alice.creature(), alice.creature());
  game.advanceTo("postcombat main");
  const card = alice.put("hand", "The Mary Janes");
  alice.spend("{R}{C}", () => alice.cast(card));
  expect(card.zone).toBe("stack");
});

test("The Balrog, Durin's Bane: counts sacrifices", ({ alice, bob }) => {
  bob.creature().sacrifice();
  const card = alice.put("hand", "The Balrog, Durin's Bane");
  alice.spend("{B}{R}{C}{C}{C}{C}", () => alice.cast(card));
  expect(card.zone).toBe("stack");
});

test("Hollow One: counts discards", ({ alice }) => {
  alice.put("hand", "Island");
  alice.effect("Discard a card.");
  const card = alice.put("hand", "Hollow One");
  alice.spend("{C}{C}{C}", () => alice.cast(card));
  expect(card.zone).toBe("stack");
});

test("Valiant Changeling: takes off five at most", ({ alice }) => {
  alice.creature("1/1", "Changeling");
  const card = alice.put("hand", "Valiant Changeling");
  alice.spend("{W}{W}", () => alice.cast(card));
  expect(card.zone).toBe("stack");
});

test("Sailors' Bane: counts exile and the graveyard", ({ alice }) => {
  alice.put("exile", "Shock");
  alice.put("graveyard", "Shock");
  const card = alice.put("hand", "Sailors' Bane");
  alice.spend("{U}{U}{C}{C}{C}{C}{C}", () => alice.cast(card));
  expect(card.zone).toBe("stack");
});

test("Avatar of Might: is cheap when outnumbered by four", ({ alice, bob }) => {
  for (let made = 0; made < 4; made++) bob.creature();
  const card = alice.put("hand", "Avatar of Might");
  alice.spend("{G}{G}", () => alice.cast(card));
  expect(card.zone).toBe("stack");
});

test("Korvold, Gleeful Glutton: counts sacrificed types", ({ alice }) => {
  alice.put("battlefield", "Ornithopter").sacrifice();
  const card = alice.put("hand", "Korvold, Gleeful Glutton");
  alice.spend("{B}{R}{G}{C}{C}{C}", () => alice.cast(card));
  expect(card.zone).toBe("stack");
});

test("Dargo, the Shipwrecker: counts both kinds of sacrifice", ({ alice }) => {
  alice.creature().sacrifice();
  alice.creature();
  const card = alice.put("hand", "Dargo, the Shipwrecker");
  alice.spend("{R}{C}{C}", () => alice.cast(card, { paying: { additional: 1 } }));
  expect(card.zone).toBe("stack");
});

test("Hierophant Bio-Titan: is paid in counters", ({ alice }) => {
  alice.creature("1/1", "", { counters: { "+1/+1": 5 } });
  const card = alice.put("hand", "Hierophant Bio-Titan");
  alice.spend("{G}{G}", () => alice.cast(card, { paying: { additional: 5 } }));
  expect(card.zone).toBe("stack");
});
