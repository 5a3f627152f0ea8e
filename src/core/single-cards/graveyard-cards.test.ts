import { count, expect, size, test, tokens } from "../testing/kit.ts";
import { testWithMana } from "../testing/real-cards.ts";

testWithMana("Raul casts one milled card a turn, and no other", ({ alice, bob }) => {
  const raul = alice.put("battlefield", "Raul, Trouble Shooter");
  const old = alice.put("graveyard", "Lightning Bolt");
  const [milled] = alice.setLibrary(["Lightning Bolt"]);
  alice.activateAndResolve(raul);
  expect([alice.canCast(old, { targets: [bob] }), alice.canCast(milled, { targets: [bob] })]).toEqual([false, true]);
});

testWithMana("Arcade Gannon casts up to his quest counters", ({ alice }) => {
  alice.put("battlefield", "Arcade Gannon", { counters: { quest: 1 } });
  expect([
    alice.canCast(alice.put("graveyard", "Sol Ring")),
    alice.canCast(alice.put("graveyard", "Mind Stone")),
    alice.canCast(alice.put("graveyard", "Llanowar Elves")),
  ]).toEqual([true, false, false]);
});

testWithMana("The Mimeoplasm copies one card and grows by the other", ({ alice, bob }) => {
  const bear = alice.put("graveyard", "Grizzly Bears");
  bob.put("graveyard", "Craw Wurm");
  const ooze = alice.castAndResolve("The Mimeoplasm");
  alice.choose(true);
  alice.choose(bear);
  expect([ooze.name, size(ooze), bear.zone]).toEqual(["Grizzly Bears", "8/8", "exile"]);
});

testWithMana("Waste Management, kicked, counts the creature cards of a whole graveyard", ({ alice, bob }) => {
  bob.put("graveyard", "Grizzly Bears");
  bob.put("graveyard", "Craw Wurm");
  bob.put("graveyard", "Lightning Bolt");
  alice.castAndResolve("Waste Management", { kicked: true, targets: [bob] });
  expect([bob.cards("exile").length, count(alice, "Rogue")]).toEqual([3, 2]);
});

testWithMana("Espers to Magicite makes a copy that is only an artifact", ({ alice, bob }) => {
  bob.put("graveyard", "Grizzly Bears");
  alice.castAndResolve("Espers to Magicite");
  alice.choose([bob.card("Grizzly Bears", "exile")]);
  expect(tokens(alice).map((one) => [one.is("artifact"), one.is("creature")])).toEqual([[true, false]]);
});

testWithMana("The Three Seasons shuffles three cards of each graveyard away", ({ game, alice, bob }) => {
  const saga = alice.put("battlefield", "The Three Seasons", { counters: { lore: 2 } });
  bob.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Lightning Bolt");
  saga.addCounters("lore", 1, { asEffect: true });
  game.resolveAll();
  expect([bob.library.length, alice.library.length]).toEqual([21, 21]);
});

testWithMana("Once and Future returns both cards with adamant", ({ alice }) => {
  const [one, two] = [alice.put("graveyard", "Grizzly Bears"), alice.put("graveyard", "Lightning Bolt")];
  const spell = alice.put("hand", "Once and Future");
  alice.addMana("{G}{G}{G}{G}");
  alice.castAndResolve(spell, { targets: [one, two] });
  expect([one.zone, two.zone, spell.zone]).toEqual(["hand", "hand", "exile"]);
});

testWithMana("Deliver Unto Evil leaves the two that an opponent picks", ({ alice, bob }) => {
  const cards = [
    alice.put("graveyard", "Grizzly Bears"),
    alice.put("graveyard", "Lightning Bolt"),
    alice.put("graveyard", "Craw Wurm"),
  ];
  alice.castAndResolve("Deliver Unto Evil", { targets: cards });
  bob.choose(cards.slice(0, 2));
  expect(alice.cards("hand")).toEqual(["Craw Wurm"]);
});

testWithMana("Wake to Slaughter returns the other card until the end step", ({ game, alice, bob }) => {
  const [bear, wurm] = [alice.put("graveyard", "Grizzly Bears"), alice.put("graveyard", "Craw Wurm")];
  alice.castAndResolve("Wake to Slaughter", { targets: [bear, wurm] });
  bob.choose(wurm);
  expect([wurm.zone, bear.has("haste")]).toEqual(["hand", true]);
  game.advanceTo("end");
  game.resolveAll();
  expect(bear.zone).toEqual("exile");
});

testWithMana("Thwart the Grave returns any creature and a party member", ({ alice }) => {
  const [bear, wizard] = [alice.put("graveyard", "Grizzly Bears"), alice.put("graveyard", "Prodigal Sorcerer")];
  alice.castAndResolve("Thwart the Grave", { targets: [bear, wizard] });
  expect([bear.zone, wizard.zone]).toEqual(["battlefield", "battlefield"]);
});

testWithMana("Sheoldred's Restoration costs life unless kicked", ({ alice }) => {
  alice.castAndResolve("Sheoldred's Restoration", { targets: [alice.put("graveyard", "Craw Wurm")], kicked: false });
  expect(alice.life).toEqual(14);
});

testWithMana("King Narfi's Betrayal exiles from each graveyard", ({ game, alice, bob }) => {
  const bear = bob.put("graveyard", "Grizzly Bears");
  alice.castAndResolve("King Narfi's Betrayal");
  alice.choose([bear]);
  expect(bear.zone).toEqual("exile");
  game.advanceTo("end");
  game.advanceTo("precombat main", alice);
  game.resolveAll();
  expect(alice.canCast(bear)).toEqual(true);
});

testWithMana("Ghouls' Night Out raises a Zombie from each graveyard", ({ alice, bob }) => {
  const [bear, wurm] = [alice.put("graveyard", "Grizzly Bears"), bob.put("graveyard", "Craw Wurm")];
  alice.castAndResolve("Ghouls' Night Out");
  expect([bear.is("Zombie"), wurm.controller.name, wurm.has("decayed"), wurm.colors]).toEqual([
    true,
    "Alice",
    true,
    ["B", "G"],
  ]);
});

testWithMana("Boneyard Parley lets you pick the pile", ({ game, alice, bob }) => {
  const [bear, wurm] = [alice.put("graveyard", "Grizzly Bears"), bob.put("graveyard", "Craw Wurm")];
  alice.castAndResolve("Boneyard Parley", { targets: [bear, wurm] });
  bob.choose([wurm]);
  alice.choose(game.question?.options[0] ?? 0);
  expect([wurm.zone, wurm.controller.name, bear.zone]).toEqual(["battlefield", "Alice", "graveyard"]);
});

testWithMana("Tasigur lets an opponent pick any nonland card", ({ alice, bob }) => {
  const bear = alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Lightning Bolt");
  alice.activateAndResolve(alice.put("battlefield", "Tasigur, the Golden Fang"));
  bob.choose(bear);
  expect(bear.zone).toEqual("hand");
});

testWithMana("Jetsam exiles the spell that it casts", ({ alice, bob }) => {
  const bolt = bob.put("graveyard", "Lightning Bolt");
  alice.castAndResolve("Flotsam // Jetsam", { face: "Jetsam" });
  alice.choose([bolt]);
  alice.choose(true);
  alice.choose(bob);
  expect([bob.life, bolt.zone]).toEqual([17, "exile"]);
});

testWithMana("Lich's Mastery exiles from any mix of zones", ({ alice }) => {
  alice.put("battlefield", "Lich's Mastery");
  const cards = [
    alice.put("graveyard", "Grizzly Bears"),
    alice.put("hand", "Craw Wurm"),
    alice.put("battlefield", "Forest"),
  ];
  alice.castAndResolve("Lightning Bolt", { targets: [alice] });
  alice.choose(cards);
  expect(alice.cards("exile").length).toEqual(3);
});

test("404.3: the owner orders cards that reach a graveyard together, where a card cares", ({ game, alice }) => {
  game.supplyMana();
  const atog = alice.put("battlefield", "Necratog");
  const [bear, wurm] = [alice.put("battlefield", "Grizzly Bears"), alice.put("battlefield", "Craw Wurm")];
  alice.effect("Destroy all green creatures.");
  alice.choose([bear, wurm]);
  alice.activateAndResolve(atog);
  expect([bear.zone, wurm.zone]).toEqual(["exile", "graveyard"]);
  alice.activateAndResolve(atog);
  expect(alice.canActivate(atog)).toEqual(false);
});

testWithMana("Ashen Ghoul counts only the creature cards above it", ({ game, alice }) => {
  game.startAt("upkeep");
  alice.put("graveyard", "Grizzly Bears");
  const ghoul = alice.put("graveyard", "Ashen Ghoul");
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Grizzly Bears");
  expect(alice.canActivate(ghoul)).toEqual(false);
  alice.put("graveyard", "Grizzly Bears");
  expect(alice.canActivate(ghoul)).toEqual(true);
});

testWithMana("Barrow Ghoul is sacrificed with no creature card to exile", ({ game, alice }) => {
  const ghoul = alice.put("battlefield", "Barrow Ghoul");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(ghoul.zone).toEqual("graveyard");
});

testWithMana("Mistmoon Griffin returns the card beneath it", ({ game, alice }) => {
  const bear = alice.put("graveyard", "Grizzly Bears");
  const griffin = alice.put("battlefield", "Mistmoon Griffin");
  griffin.destroy();
  game.resolveAll();
  expect([griffin.zone, bear.zone]).toEqual(["exile", "battlefield"]);
});

testWithMana("Tenacious Underdog leaves the graveyard only by blitz", ({ alice }) => {
  const dog = alice.put("graveyard", "Tenacious Underdog");
  alice.castAndResolve(dog);
  expect([dog.has("haste"), alice.life]).toEqual([true, 18]);
});

testWithMana("Mosswood Dreadknight is cast from the graveyard only as an Adventure", ({ game, alice }) => {
  const knight = alice.put("battlefield", "Mosswood Dreadknight");
  knight.destroy();
  game.resolveAll();
  expect([
    alice.canCast(knight, { face: "Mosswood Dreadknight" }),
    alice.canCast(knight, { face: "Dread Whispers" }),
  ]).toEqual([false, true]);
});

testWithMana("Embodiment of Agonies counts different mana costs", ({ alice }) => {
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Runeclaw Bear");
  alice.put("graveyard", "Lightning Bolt");
  alice.put("graveyard", "Ancestral Vision");
  expect(size(alice.castAndResolve("Embodiment of Agonies"))).toEqual("2/2");
});

testWithMana("Graywater's Fixer gives encore for the mana value", ({ alice }) => {
  alice.put("battlefield", "Graywater's Fixer");
  alice.activateAndResolve(alice.put("graveyard", "Royal Assassin"), { mana: "{C}{C}{C}" });
  expect(tokens(alice).length).toEqual(1);
});
