import { expect, size, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing(
  "Tekuthal, Inquiry Dominus",
  "proliferates twice, and takes three counters from others",
  ({ alice, inPlay, settle }) => {
    const card = inPlay();
    const elf = alice.creature("2/2", "", { counters: { "+1/+1": 1 } });
    alice.effect("Proliferate.");
    settle([elf], [elf]);
    expect(elf.counters("+1/+1")).toBe(3);
    alice.activate(card);
    settle();
    expect([size(elf), card.has("indestructible")]).toEqual(["2/2", true]);
  },
);

playing("Topography Tracker", "a creature explores twice", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.setLibrary(["Forest", "Island", "Swamp"]);
  alice.effect("Target creature explores.", card);
  expect(alice.cards("hand")).toEqual(["Forest", "Island"]);
});

playing("Twists and Turns", "scries before the creature explores", ({ alice, inPlay, settle }) => {
  inPlay();
  const [top] = alice.setLibrary(["Forest", "Island"]);
  alice.effect("Target creature explores.", alice.creature());
  settle([top]);
  expect(alice.cards("hand")).toEqual(["Island"]);
});

playing("Retriever Phoenix", "returns in place of learning", ({ alice, settle }) => {
  const card = alice.put("graveyard", "Retriever Phoenix");
  alice.effect("Learn.");
  settle(true);
  expect(card.zone).toBe("battlefield");
});

playing("Eligeth, Crossroads Augur", "draws in place of scrying", ({ alice, inPlay }) => {
  inPlay();
  alice.effect("Scry 2.");
  expect(alice.cards("hand").length).toBe(2);
});

playing(
  "Rain of Gore",
  "turns a spell's gain for its controller into loss, but not lifelink in combat",
  ({ alice, bob, inPlay }) => {
    inPlay();
    alice.effect("Each player gains 3 life.");
    expect([alice.life, bob.life]).toEqual([17, 23]);
    alice.playCombat(alice.creature("2/2", "Lifelink"));
    expect(alice.life).toBe(19);
  },
);

playing(
  "Firesong and Sunspeaker",
  "triggers on a white spell's life, and not on a red one's lifelink",
  ({ alice, bob, inPlay, settle }) => {
    inPlay();
    alice.castAndResolve("Lightning Bolt", { targets: [bob] });
    expect(alice.life).toBe(23);
    alice.castAndResolve("Lightning Helix", { targets: [bob] });
    settle(bob, bob);
    expect(bob.life).toBe(8);
  },
);

playing("Anafenza, the Foremost", "exiles opponents' creature cards from anywhere", ({ alice, bob, inPlay }) => {
  inPlay();
  const [elf, held, own] = [bob.creature(), bob.put("hand", "Grizzly Bears"), alice.creature()];
  elf.destroy();
  own.destroy();
  alice.effect("Each opponent discards a card.");
  expect([elf.zone, held.zone, own.zone]).toEqual(["exile", "exile", "graveyard"]);
});

playing("Sanctifier en-Vec", "exiles a red spell", ({ alice, bob, inPlay }) => {
  inPlay();
  expect(alice.castAndResolve("Lightning Bolt", { targets: [bob] }).zone).toBe("exile");
});

playing("Guile", "exiles what would be countered, and offers it", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  const spell = bob.spell("You gain 2 life.");
  bob.cast(spell);
  alice.effect("Counter target spell.", spell);
  settle(true);
  expect([alice.life, bob.life]).toEqual([22, 20]);
});

playing("Nemata, Primeval Warden", "makes a Saproling for the exiled creature", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  const elf = bob.creature();
  elf.destroy();
  settle();
  expect([elf.zone, tokens(alice).length]).toEqual(["exile", 1]);
});

playing("Pulmonic Sliver", "may go on top of the library", ({ inPlay, settle }) => {
  const card = inPlay();
  card.destroy();
  settle(true);
  expect(card.zone).toBe("library");
});

playing("Nephalia Academy", "keeps a discarded card on the library", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  const held = alice.put("hand", "Island");
  bob.effect("Each opponent discards a card.");
  settle(true);
  expect(held.zone).toBe("library");
});

playing("Forbidden Crypt", "returns a card for a draw, then loses", ({ alice, inPlay }) => {
  inPlay();
  const buried = alice.put("graveyard", "Island");
  alice.draw();
  expect([buried.zone, alice.lost]).toEqual(["hand", false]);
  alice.draw();
  expect(alice.lost).toBe(true);
});

playing("Nefarious Lich", "exiles a card for each damage", ({ alice, bob, inPlay }) => {
  inPlay();
  const buried = alice.put("graveyard", "Island");
  bob.creature().dealDamage(alice, 1);
  expect([buried.zone, alice.life, alice.lost]).toEqual(["exile", 20, false]);
});

playing("Eruth, Tormented Prophet", "exiles two playable cards for a draw", ({ alice, inPlay }) => {
  inPlay();
  const [top] = alice.setLibrary(["Forest", "Island", "Swamp"]);
  alice.draw();
  expect([alice.cards("exile").length, alice.canPlay(top)]).toEqual([2, true]);
});

playing("Breathstealer's Crypt", "a drawn creature costs life or is discarded", ({ bob, inPlay, settle }) => {
  inPlay();
  const [top] = bob.setLibrary(["Grizzly Bears"]);
  bob.draw();
  settle(false);
  expect(top.zone).toBe("graveyard");
});

playing("Eon Hub", "skips upkeeps", ({ game, bob, inPlay }) => {
  inPlay();
  bob.creature("2/2", "At the beginning of your upkeep, you gain 1 life.");
  game.advanceTo("precombat main", bob);
  expect(bob.life).toBe(20);
});

playing("Jinnie Fay, Jetmir's Second", "makes Dogs of Treasures", ({ alice, inPlay, settle }) => {
  inPlay();
  alice.createToken("Treasure", 2);
  settle(true, 1);
  expect(tokens(alice).map(size)).toEqual(["3/1", "3/1"]);
});

playing("Delay", "suspends the countered spell", ({ alice, bob }) => {
  const spell = bob.spell("You gain 2 life.");
  bob.cast(spell);
  alice.castAndResolve("Delay", { targets: [spell] });
  expect([spell.zone, spell.counters("time"), spell.has("suspend")]).toEqual(["exile", 3, true]);
});

playing("Void Mirror", "counters only a spell with no colored mana spent", ({ alice, bob, inPlay }) => {
  inPlay();
  alice.effect("You gain 2 life.");
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  expect([alice.life, bob.life]).toEqual([20, 17]);
});

playing("Cyber Conversion", "leaves a face-down Cyberman", ({ alice, bob }) => {
  const elf = bob.creature("5/5");
  alice.castAndResolve("Cyber Conversion", { targets: [elf] });
  expect([size(elf), elf.is("artifact"), elf.is("Cyberman")]).toEqual(["2/2", true, true]);
});

playing("Missy", "takes the dead as Cybermen, which deal damage", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  const elf = bob.creature("5/5");
  elf.destroy();
  settle();
  expect([elf.controller, elf.is("Cyberman"), elf.tapped]).toEqual([alice, true, true]);
  game.advanceTo("end");
  settle(0);
  expect(bob.life).toBe(19);
});

playing("Finale of Promise", "copies each spell twice for ten", ({ alice, bob, settle }) => {
  const gain = alice.spell("You gain 1 life.", { zone: "graveyard" });
  const drain = alice.spell("Each opponent loses 1 life.", { zone: "graveyard", type: "Sorcery" });
  alice.castAndResolve("Finale of Promise", { x: 10, targets: [gain, drain] });
  settle(true, true);
  expect([alice.life, bob.life, gain.zone]).toEqual([23, 17, "exile"]);
});

playing("Invasion of Alara", "leaves the uncast card in exile", ({ alice, settle }) => {
  const [bolt, land, bears] = alice.setLibrary(["Lightning Bolt", "Forest", "Grizzly Bears", "Island"]);
  alice.castAndResolve("Invasion of Alara");
  settle([], bears);
  expect([bolt.zone, bears.zone, land.zone]).toEqual(["exile", "hand", "library"]);
});

playing("Invasion of Alara", "Awaken the Maelstrom does it all", ({ alice, bob, settle }) => {
  const elf = alice.creature();
  const foe = bob.creature();
  alice.castAndResolve("Invasion of Alara");
  alice.card("Invasion of Alara").removeCounters("defense", 7, { asEffect: true });
  settle(true, alice, elf, elf, elf);
  expect([size(elf), tokens(alice).length, foe.zone]).toEqual(["5/5", 1, "graveyard"]);
});

playing("Primeval Spawn", "casts up to ten mana's worth", ({ alice, settle }) => {
  const card = alice.castAndResolve("Primeval Spawn");
  for (const life of [1, 2]) alice.spell(`You gain ${life} life.`, { zone: "library", cost: "{6}" });
  card.destroy();
  settle(true);
  expect(alice.cards("graveyard").length).toBe(2);
});

playing("The Wedding of River Song", "both players draw and may suspend", ({ alice, bob, settle }) => {
  alice.setLibrary(["Grizzly Bears", "Forest"]);
  bob.setLibrary(["Forest", "Forest"]);
  alice.castAndResolve("The Wedding of River Song", { targets: [bob] });
  settle(true, false, []);
  const bears = alice.card("Grizzly Bears", "exile");
  expect([bears.counters("time"), bears.has("suspend"), bob.cards("hand").length]).toEqual([2, true, 2]);
});

playing("Timesifter", "breaks a tie before the extra turn", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  alice.setLibrary(["Forest", "Forest", "Island"]);
  bob.setLibrary(["Forest", "Grizzly Bears", "Island", "Island", "Island"]);
  game.advanceTo("upkeep", bob);
  settle();
  game.advanceTo("end");
  game.advanceTo("upkeep");
  expect([game.activePlayer, alice.cards("exile").length]).toEqual([bob, 2]);
});

playing("The Raven's Warning", "puts a card from outside on the library", ({ alice, inPlay, settle }) => {
  const card = inPlay({ counters: { lore: 2 } });
  const wish = alice.addToSideboard("Island");
  card.addCounters("lore", 1, { asEffect: true });
  settle(true);
  expect(wish.zone).toBe("library");
});

playing("Research // Development", "offers three times", ({ alice, settle }) => {
  alice.castAndResolve("Research // Development", { face: "Development" });
  settle(false, true, false);
  expect([tokens(alice).length, alice.cards("hand").length]).toEqual([2, 1]);
});

playing("Starving Revenant", "draws for the card left on top", ({ alice, settle }) => {
  const [top] = alice.setLibrary(["Forest", "Island", "Swamp"]);
  alice.castAndResolve("Starving Revenant");
  settle([top]);
  expect([alice.cards("hand"), alice.life]).toEqual([["Island"], 17]);
});

playing("Primeval Spawn", "enters only if mana was spent", ({ alice }) => {
  expect([
    alice.put("battlefield", "Primeval Spawn", { asEffect: true }).zone,
    alice.castAndResolve("Primeval Spawn").zone,
  ]).toEqual(["exile", "battlefield"]);
});

playing("Rod of Absorption", "exiles resolved spells, and casts them within X", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  const spells = [1, 2].map((life) => alice.castAndResolve(alice.spell(`You gain ${life} life.`, { cost: "{2}" })));
  expect(spells.map(({ zone }) => zone)).toEqual(["exile", "exile"]);
  alice.activate(card, { x: 3 });
  settle(true);
  expect(alice.life).toBe(24);
});

playing("Death Spark", "needs a creature card directly above it", ({ game, alice, settle }) => {
  const card = alice.put("graveyard", "Death Spark");
  const between = alice.put("graveyard", "Island");
  alice.put("graveyard", "Grizzly Bears");
  game.advanceTo("upkeep", alice);
  expect(game.stack.length).toBe(0);
  between.moveTo("exile");
  game.advanceTo("end");
  game.advanceTo("upkeep", alice);
  settle(true);
  expect(card.zone).toBe("hand");
});

playing("Dune Chanter", "makes Deserts everywhere", ({ alice, bob, inPlay }) => {
  inPlay();
  expect([alice.put("hand", "Island").is("Desert"), bob.put("battlefield", "Island").is("Desert")]).toEqual([
    true,
    false,
  ]);
});

playing("Susan Foreman", "still taps for mana", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.activate(card);
  expect(alice.manaPool).toBe("{G}");
});

playing("Ichor Elixir", "still taps for mana", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.activate(card);
  expect(alice.manaPool).toBe("{C}{C}");
});

playing("Steamflogger Boss", "still helps Riggers", ({ alice, inPlay }) => {
  inPlay();
  expect(size(alice.creature("1/1 Rigger"))).toBe("2/1");
});
