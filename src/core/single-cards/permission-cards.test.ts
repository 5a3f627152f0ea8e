import { count, expect, tokens } from "../testing/kit.ts";
import { testWithMana } from "../testing/real-cards.ts";

testWithMana("Yennett draws the card that she doesn't cast", ({ game, alice }) => {
  const [elf] = alice.setLibrary(["Llanowar Elves"]);
  alice.attack(alice.put("battlefield", "Yennett, Cryptic Sovereign"));
  game.resolveAll();
  alice.choose(false);
  expect(elf.zone).toEqual("hand");
});

testWithMana("Rashmi casts a cheaper card", ({ alice }) => {
  alice.put("battlefield", "Rashmi, Eternities Crafter");
  const [elf] = alice.setLibrary(["Llanowar Elves"]);
  alice.castAndResolve("Grizzly Bears");
  alice.choose(true);
  expect(elf.zone).toEqual("battlefield");
});

testWithMana("Rashmi and Ragavan leaves a dearer card to be paid for", ({ alice, bob }) => {
  alice.put("battlefield", "Rashmi and Ragavan");
  const [wurm] = bob.setLibrary(["Craw Wurm"]);
  alice.castAndResolve("Grizzly Bears");
  expect([wurm.zone, alice.canCast(wurm)]).toEqual(["exile", true]);
});

testWithMana("Locke casts one of the milled cards", ({ game, alice, bob }) => {
  const [own] = alice.setLibrary(["Lightning Bolt"]);
  const [theirs] = bob.setLibrary(["Lightning Bolt"]);
  alice.attack(alice.put("battlefield", "Locke, Treasure Hunter"));
  game.resolveAll();
  alice.castAndResolve(theirs, { targets: [bob] });
  expect(alice.canCast(own, { targets: [bob] })).toEqual(false);
});

testWithMana("Idol of Endurance casts one creature for each activation", ({ alice }) => {
  const [bear, elf] = [alice.put("graveyard", "Grizzly Bears"), alice.put("graveyard", "Llanowar Elves")];
  alice.activateAndResolve(alice.castAndResolve("Idol of Endurance"));
  alice.castAndResolve(bear);
  expect([bear.zone, alice.canCast(elf)]).toEqual(["battlefield", false]);
});

testWithMana("Lobelia plays a card that she exiled", ({ alice, bob }) => {
  const [wurm] = bob.setLibrary(["Craw Wurm"]);
  alice.put("battlefield", "Sol Ring");
  const hobbit = alice.castAndResolve("Lobelia, Defender of Bag End");
  hobbit.summoningSick = false;
  alice.activateAndResolve(hobbit, { modes: [0] });
  expect(alice.canCast(wurm)).toEqual(true);
});

testWithMana(
  "Breeches exiles from each opponent damaged",
  ({ game, alice, bob, carol }) => {
    const [wurm] = bob.setLibrary(["Craw Wurm"]);
    alice.attack([alice.put("battlefield", "Breeches, Brazen Plunderer"), bob]);
    game.advanceTo("postcombat main");
    expect([alice.canCast(wurm), carol.cards("exile")]).toEqual([true, []]);
  },
  { players: 3 },
);

testWithMana("Rogue Class shows the card at once, and plays it at level 3", ({ game, alice, bob }) => {
  const rogue = alice.put("battlefield", "Rogue Class");
  const [wurm] = bob.setLibrary(["Craw Wurm"]);
  alice.playCombat(alice.put("battlefield", "Grizzly Bears"));
  game.advanceTo("postcombat main");
  expect([alice.canLookAt(wurm), alice.canCast(wurm)]).toEqual([true, false]);
  alice.activateAndResolve(rogue, { ability: 0 });
  alice.activateAndResolve(rogue, { ability: 1 });
  expect(alice.canCast(wurm)).toEqual(true);
});

testWithMana("Falco Spara pays a counter for the top card", ({ alice }) => {
  const falco = alice.put("battlefield", "Falco Spara, Pactweaver", { counters: { shield: 1 } });
  const [bear, elf] = alice.setLibrary(["Grizzly Bears", "Llanowar Elves"]);
  alice.castAndResolve(bear);
  expect([falco.counters("shield"), alice.canCast(elf)]).toEqual([0, false]);
});

testWithMana("Osteomancer Adept forages, and adds a finality counter", ({ alice }) => {
  const bear = alice.put("graveyard", "Grizzly Bears");
  alice.createToken("Food");
  alice.activateAndResolve(alice.put("battlefield", "Osteomancer Adept"));
  alice.castAndResolve(bear);
  expect([bear.counters("finality"), tokens(alice).length]).toEqual([1, 0]);
});

testWithMana("Intrepid Paleontologist casts an exiled Dinosaur", ({ alice }) => {
  const dino = alice.put("graveyard", "Colossal Dreadmaw");
  alice.activateAndResolve(alice.put("battlefield", "Intrepid Paleontologist"), { ability: 1, targets: [dino] });
  alice.castAndResolve(dino);
  expect(dino.counters("finality")).toEqual(1);
});

testWithMana("Kaldring plays a snow land tapped", ({ alice }) => {
  const land = alice.put("graveyard", "Snow-Covered Forest");
  alice.activateAndResolve(alice.put("battlefield", "Kaldring, the Rimestaff"), { targets: [land] });
  alice.play(land);
  expect(land.tapped).toEqual(true);
});

testWithMana("Durnan's card has undaunted", ({ game, alice }) => {
  const [wurm] = alice.setLibrary(["Craw Wurm"]);
  alice.attack(alice.put("battlefield", "Durnan of the Yawning Portal"));
  game.resolveAll();
  alice.choose(true);
  game.advanceTo("postcombat main");
  alice.castAndResolve(wurm, { mana: "{C}{C}{C}{G}{G}" });
  expect(wurm.zone).toEqual("battlefield");
});

testWithMana("Skyway Robber casts what it escaped with", ({ alice }) => {
  const bird = alice.put("graveyard", "Skyway Robber");
  const ring = alice.put("graveyard", "Sol Ring");
  for (let card = 0; card < 4; card++) alice.put("graveyard", "Forest");
  alice.castAndResolve(bird);
  bird.summoningSick = false;
  alice.playCombat(bird);
  alice.choose([ring]);
  expect(ring.zone).toEqual("battlefield");
});

testWithMana("Wizard's Spellbook casts a copy for one mana", ({ game, alice, bob }) => {
  game.fixRolls(15);
  alice.activateAndResolve(alice.put("battlefield", "Wizard's Spellbook"), {
    targets: [bob.put("graveyard", "Divination")],
  });
  alice.choose(true);
  expect(alice.cards("hand").length).toEqual(2);
});

testWithMana("Yidris gives cascade to every spell from the hand", ({ game, alice }) => {
  alice.playCombat(alice.put("battlefield", "Yidris, Maelstrom Wielder"));
  game.advanceTo("postcombat main");
  alice.setLibrary(["Llanowar Elves", "Llanowar Elves"]);
  alice.castAndResolve("Grizzly Bears");
  alice.choose(true);
  alice.castAndResolve("Grizzly Bears");
  alice.choose(true);
  expect(count(alice, "Elves")).toEqual(2);
});

testWithMana("Peri Brown gives convoke to the first historic spell only", ({ alice }) => {
  const peri = alice.put("battlefield", "Peri Brown");
  alice.castAndResolve("Sol Ring", { helpers: [peri] });
  expect(
    alice.canCast(alice.put("hand", "Sol Ring"), { helpers: [alice.put("battlefield", "Grizzly Bears")] }),
  ).toEqual(false);
});

testWithMana("Muck Drubb draws a spell to itself", ({ alice, bob }) => {
  const bolt = bob.castFromHand("Lightning Bolt", { targets: [alice.put("battlefield", "Grizzly Bears")] });
  const drubb = alice.castAndResolve("Muck Drubb");
  expect([drubb.zone, count(alice, "Bears"), bolt.zone]).toEqual(["graveyard", 1, "graveyard"]);
});

testWithMana("Lantern Flare counts creatures unless it is cloven", ({ alice, bob }) => {
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("Lantern Flare", { using: "normal", targets: [bob.put("battlefield", "Craw Wurm")] });
  expect(alice.life).toEqual(22);
});

testWithMana("Alchemist's Gambit stops prevention in its turn, and then loses", ({ game, alice, bob }) => {
  bob.permanent("Enchantment", "Prevent all damage that would be dealt to you.");
  alice.castAndResolve("Alchemist's Gambit", { using: "normal" });
  game.advanceTo("upkeep");
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  expect(bob.life).toEqual(17);
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.lost).toEqual(true);
});

testWithMana("Access Maze casts for life", ({ alice }) => {
  const maze = alice.castAndResolve("Cramped Vents // Access Maze", { face: "Access Maze" });
  alice.castAndResolve("Craw Wurm", { using: "free" });
  expect([maze.zone, alice.life]).toEqual(["battlefield", 14]);
});

testWithMana("Karn, Living Legacy looks at a card for each mana paid", ({ alice }) => {
  const [, bear] = alice.setLibrary(["Forest", "Grizzly Bears", "Craw Wurm"]);
  alice.activateAndResolve(alice.put("battlefield", "Karn, Living Legacy"), { ability: 1 });
  alice.choose(2);
  alice.choose(true);
  alice.choose(bear);
  expect([bear.zone, alice.library]).toEqual(["hand", ["Craw Wurm", "Forest"]]);
});

testWithMana("Quintorius puts the spell under the library", ({ game, alice }) => {
  const [loremaster, spell] = [
    alice.put("battlefield", "Quintorius, Loremaster"),
    alice.put("graveyard", "Divination"),
  ];
  game.advanceTo("end");
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  alice.activateAndResolve(loremaster, { targets: [spell] });
  alice.castAndResolve(spell);
  expect(alice.library.at(-1)).toEqual("Divination");
});
