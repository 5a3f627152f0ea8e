import { expect, size } from "../../../core/testing/kit.ts";
import { playing } from "../../../core/testing/playing.ts";

playing("Twilight Shepherd", "only what died returns", ({ alice, inHand, settle }) => {
  alice.put("graveyard", "Hill Giant");
  alice.put("battlefield", "Grizzly Bears").destroy();
  alice.effect("Mill a card.");
  alice.cast(inHand());
  settle();
  expect(alice.cards("hand")).toEqual(["Grizzly Bears"]);
});

playing("Tato Farmer", "the land must have been milled", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const old = bob.put("graveyard", "Forest");
  const [milled] = bob.setLibrary(["Island"]);
  alice.effect("Target player mills a card.", bob);
  expect([alice.canActivate(card, { targets: [old] }), alice.canActivate(card, { targets: [milled] })]).toEqual([
    false,
    true,
  ]);
});

playing("Epic Experiment", "what isn't cast goes to the graveyard", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Sacred Nectar", "Grizzly Bears"]);
  alice.cast(inHand(), { x: 2 });
  settle(true);
  expect([alice.life, alice.cards("exile")]).toEqual([24, []]);
});

playing("Giant Beaver", "its rider gets the counter", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  const rider = alice.creature("3/3");
  alice.activate(card);
  settle();
  alice.attack(card);
  settle();
  expect(rider.counters("+1/+1")).toEqual(1);
});

playing("Longhorn Sharpshooter", "plotting it deals damage", ({ alice, bob, inHand, settle }) => {
  alice.use(inHand(), "plot");
  settle(bob);
  expect(bob.life).toEqual(18);
});

playing("Alrund, God of the Cosmos // Hakka, Whispering Raven", "a foretold card counts", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.use(alice.spell("Draw a card.\nForetell {0}"), "foretell");
  expect(size(card)).toEqual("2/2");
});

playing("Search for Glory", "snow mana gains life", ({ alice, inHand, settle }) => {
  alice.activate(alice.put("battlefield", "Snow-Covered Plains"));
  alice.cast(inHand());
  settle();
  expect(alice.life).toEqual(21);
});

playing("Thrasta, Tempest's Roar", "everyone's spells count", ({ alice, bob, inHand }) => {
  alice.effect("Draw a card.");
  bob.effect("Draw a card.");
  alice.addMana("{G}".repeat(7));
  alice.cast(inHand());
  expect(alice.manaPool).toEqual("{G}");
});

playing("Pelt Collector", "a dying creature's last power counts", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  alice.creature("1/1", "", { counters: { "+1/+1": 1 } }).destroy();
  settle();
  expect(card.counters("+1/+1")).toEqual(1);
});

playing("Archangel of Wrath", "kicked twice, it deals damage twice", ({ game, alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { kicked: 2 });
  game.resolve();
  while (game.question) alice.choose(game.question.options.includes(bob) ? bob : game.question.options);
  settle();
  expect(bob.life).toEqual(16);
});

playing("Blood Sun", "lands keep only mana abilities", ({ alice, inPlay }) => {
  const land = alice.permanent("Land — Forest", "{T}: Draw a card.\n{T}: Add {C}.");
  inPlay();
  expect(land.couldProduce().toSorted()).toEqual(["C", "G"]);
  const plain = alice.permanent("Land", "~ enters tapped.\n{T}: Draw a card.", { zone: "hand" });
  alice.play(plain);
  expect([plain.tapped, alice.canActivate(plain)]).toEqual([false, false]);
});

playing("Midnight Oil", "the counters are the hand size", ({ game, alice, bob, inPlay }) => {
  inPlay({ counters: { hour: 0 } });
  alice.put("hand", "Grizzly Bears");
  game.advanceTo("upkeep", bob);
  expect([alice.cards("hand"), alice.life]).toEqual([[], 19]);
});

playing("Ghosts of the Innocent", "damage is halved", ({ alice, bob, inPlay }) => {
  inPlay();
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  expect(bob.life).toEqual(19);
});

playing("Chandra, Fire Artisan", "damage to her removes counters", ({ bob, inPlay, settle }) => {
  const card = inPlay();
  bob.castAndResolve("Lightning Bolt", { targets: [card] });
  settle(bob);
  expect(bob.life).toEqual(17);
});

playing("Izzet Generatorium", "energy gained is raised by one", ({ alice, inPlay }) => {
  inPlay();
  alice.effect("You get {E}{E}.");
  expect(alice.energy).toEqual(3);
});

playing("Growing Dread", "a permanent that you turn up grows", ({ alice, inPlay, settle }) => {
  inPlay();
  const elf = alice.creature("2/2", "Morph {0}", { faceDown: true });
  alice.turnFaceUp(elf);
  settle();
  expect(elf.counters("+1/+1")).toEqual(1);
});

playing("Storm Entity", "it doesn't count itself", ({ alice, inHand }) => {
  alice.effect("Draw a card.");
  expect(alice.castAndResolve(inHand()).counters("+1/+1")).toEqual(1);
});

playing("Serra's Hymn", "X is the counters that it had", ({ alice, bob, inPlay }) => {
  alice.activateAndResolve(inPlay({ counters: { verse: 2 } }), { targets: [alice] });
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  expect(alice.life).toEqual(19);
});

playing("Crackling Drake", "it counts exile and the graveyard", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  alice.put("graveyard", "Lightning Bolt");
  alice.put("exile", "Lightning Bolt");
  bob.put("graveyard", "Lightning Bolt");
  expect(card.power).toEqual(2);
});

playing("Sorcerous Spyglass", "the named card can't be activated", ({ alice, bob, inHand, settle }) => {
  const jar = bob.put("battlefield", "Mogg Fanatic");
  alice.cast(inHand());
  settle("Mogg Fanatic");
  expect(bob.canActivate(jar, { targets: [alice] })).toEqual(false);
});

playing("Fortune, Loyal Steed", "it and its rider come back untapped", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  const rider = alice.creature();
  alice.activateAndResolve(card);
  alice.attack(card);
  game.advanceTo("end of combat");
  settle(rider, []);
  expect([card.tapped, rider.tapped]).toEqual([false, false]);
});

playing("Sasaya, Orochi Ascendant // Sasaya's Essence", "each other Forest adds a mana", ({ alice, inPlay }) => {
  const card = inPlay();
  for (let n = 0; n < 7; n++) alice.put("hand", "Forest");
  const [forest] = [1, 2, 3].map(() => alice.put("battlefield", "Forest"));
  alice.activateAndResolve(card);
  alice.activate(forest);
  expect(alice.manaPool).toEqual("{G}{G}{G}");
});

playing("Stubborn Burrowfiend", "only the first saddling mills", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.creature();
  alice.activateAndResolve(card);
  alice.creature();
  alice.activateAndResolve(card);
  expect(alice.cards("graveyard").length).toEqual(2);
});

playing("Goliath Hatchery", "toxic is added up", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  alice.creature("2/2", "Toxic 1\nToxic 2");
  bob.poison = 3;
  game.startAt("end", bob);
  game.advanceTo("upkeep", alice);
  settle();
  expect(alice.cards("hand").length).toEqual(3);
});

playing("Custodi Soulcaller", "one player attacked returns a one-drop", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  const dog = alice.put("graveyard", "Isamaru, Hound of Konda");
  alice.put("graveyard", "Grizzly Bears");
  alice.attack(card);
  while (game.question) alice.choose(game.question.options);
  settle();
  expect(dog.zone).toEqual("battlefield");
});

playing("Blaster Hulk", "energy paid makes it cheaper", ({ alice, inHand }) => {
  alice.energy = 2;
  alice.activateAndResolve(alice.permanent("Artifact", "Pay {E}{E}: Draw a card."));
  alice.addMana("{R}".repeat(7));
  alice.cast(inHand());
  expect(alice.manaPool).toEqual("{R}");
});
