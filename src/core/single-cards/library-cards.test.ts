import { count, expect, size } from "../testing/kit.ts";
import { testWithMana } from "../testing/real-cards.ts";

testWithMana("Sages of the Anima keeps the creature cards", ({ alice }) => {
  alice.put("battlefield", "Sages of the Anima");
  alice.setLibrary(["Grizzly Bears", "Lightning Bolt", "Craw Wurm", "Forest"]);
  alice.draw();
  expect([alice.cards("hand").length, alice.library]).toEqual([2, ["Forest", "Lightning Bolt"]]);
});

testWithMana("Tomorrow keeps its player from losing to an empty library", ({ game, alice }) => {
  alice.put("battlefield", "Tomorrow, Azami's Familiar");
  alice.setLibrary([]);
  alice.draw();
  game.resolveAll();
  expect(alice.lost).toEqual(false);
});

testWithMana("Evolving Door finds one more color", ({ game, alice }) => {
  const door = alice.put("battlefield", "Evolving Door");
  alice.put("battlefield", "Grizzly Bears");
  const [, wolf] = alice.setLibrary(["Craw Wurm", "Watchwolf"]);
  alice.activateAndResolve(door);
  expect(game.question?.options.length).toEqual(1);
  alice.choose([wolf]);
  alice.choose(true);
  expect(wolf.zone).toEqual("battlefield");
});

testWithMana("Monument to Perfection needs nine names to wake", ({ alice }) => {
  const monument = alice.put("battlefield", "Monument to Perfection");
  for (const name of ["Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes", "Cloudpost", "Glimmerpost"])
    alice.put("battlefield", name);
  expect(alice.canActivate(monument, { ability: 1 })).toEqual(false);
  alice.put("battlefield", "The Dross Pits");
  alice.activateAndResolve(monument, { ability: 1 });
  expect([size(monument), monument.has("toxic")]).toEqual(["9/9", true]);
});

testWithMana("Dance with Calamity casts nothing above thirteen", ({ alice }) => {
  alice.setLibrary(["Craw Wurm", "Craw Wurm", "Craw Wurm"]);
  alice.castAndResolve("Dance with Calamity");
  alice.choose(true);
  alice.choose(true);
  alice.choose(true);
  expect([alice.cards("exile").length, alice.cards("battlefield")]).toEqual([3, []]);
});

testWithMana("Calibrated Blast targets once the card is known", ({ alice, bob }) => {
  alice.setLibrary(["Forest", "Craw Wurm"]);
  alice.castAndResolve("Calibrated Blast");
  alice.choose(bob);
  expect(bob.life).toEqual(14);
});

testWithMana("Believe puts a declined creature into the hand", ({ alice }) => {
  const [bear] = alice.setLibrary(["Grizzly Bears"]);
  alice.castAndResolve(alice.put("graveyard", "Reason // Believe"), { face: "Believe" });
  alice.choose(false);
  expect(bear.zone).toEqual("hand");
});

testWithMana("Psychotic Episode can bury the top card", ({ alice, bob }) => {
  bob.put("hand", "Grizzly Bears");
  const [bolt] = bob.setLibrary(["Lightning Bolt", "Forest"]);
  alice.castAndResolve("Psychotic Episode", { targets: [bob] });
  alice.choose(bolt);
  expect(bob.library).toEqual(["Forest", "Lightning Bolt"]);
});

testWithMana("Verdant Mastery gives an opponent a land for its lower cost", ({ alice, bob }) => {
  const lands = alice.setLibrary(["Forest", "Forest", "Forest"]);
  alice.castAndResolve("Verdant Mastery", { using: "alternative cost" });
  alice.choose(lands);
  expect([count(bob, "Forest"), count(alice, "Forest")]).toEqual([1, 2]);
});

testWithMana("Vault 112 plays one card for the energy paid", ({ game, alice }) => {
  const saga = alice.put("battlefield", "Vault 112: Sadistic Simulation", { counters: { lore: 2 } });
  alice.energy = 3;
  const [bear] = alice.setLibrary(["Grizzly Bears"]);
  saga.addCounters("lore", 1, { asEffect: true });
  game.resolveAll();
  alice.choose(2);
  alice.choose([bear]);
  expect([alice.energy, bear.zone]).toEqual([1, "battlefield"]);
});

testWithMana("Codie finds a cheaper spell to cast later", ({ game, alice, bob }) => {
  const [, bolt] = alice.setLibrary(["Forest", "Lightning Bolt", "Island", "Island"]);
  alice.activate(alice.put("battlefield", "Codie, Vociferous Codex"));
  expect(game.stack.length).toEqual(0);
  alice.castAndResolve("Divination");
  expect([bolt.zone, alice.canCast(bolt, { targets: [bob] })]).toEqual(["exile", true]);
});

testWithMana("Jace, Architect of Thought casts a card from each library", ({ alice, bob }) => {
  const jace = alice.put("battlefield", "Jace, Architect of Thought", { counters: { loyalty: 9 } });
  const [bear] = alice.setLibrary(["Grizzly Bears"]);
  const [wurm] = bob.setLibrary(["Craw Wurm"]);
  alice.activateAndResolve(jace, { ability: 2 });
  alice.choose([bear]);
  alice.choose([wurm]);
  alice.choose(true);
  alice.choose(true);
  expect(alice.cards("battlefield").length).toEqual(3);
});

testWithMana("Caustic Bronco drains its controller unless saddled", ({ game, alice, bob }) => {
  const bronco = alice.put("battlefield", "Caustic Bronco");
  alice.setLibrary(["Craw Wurm"]);
  alice.attack(bronco);
  game.resolveAll();
  expect([alice.life, bob.life]).toEqual([14, 20]);
});

testWithMana("Valgavoth's Onslaught puts counters on every creature manifested", ({ alice }) => {
  const [one, , two] = alice.setLibrary(["Grizzly Bears", "Forest", "Craw Wurm", "Island"]);
  alice.castAndResolve("Valgavoth's Onslaught", { x: 2 });
  alice.choose(one);
  alice.choose(two);
  expect([size(one), size(two)]).toEqual(["4/4", "4/4"]);
});

testWithMana("Brilliant Ultimatum plays one pile", ({ game, alice, bob }) => {
  const [bear, wurm] = alice.setLibrary(["Grizzly Bears", "Craw Wurm"]);
  alice.castAndResolve("Brilliant Ultimatum");
  bob.choose([bear]);
  alice.choose(game.question?.options[1] ?? 0);
  alice.choose(true);
  expect([bear.zone, wurm.zone]).toEqual(["exile", "battlefield"]);
});

testWithMana("Xanathar plays each new top card", ({ game, alice, bob }) => {
  alice.put("battlefield", "Xanathar, Guild Kingpin");
  const [, land, bear] = bob.setLibrary(["Island", "Forest", "Grizzly Bears"]);
  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main");
  expect([
    alice.canLookAt(land),
    alice.canLookAt(bear),
    bob.canCast(bob.put("hand", "Lightning Bolt"), { targets: [alice] }),
  ]).toEqual([true, false, false]);
  alice.play(land);
  expect(alice.canCast(bear)).toEqual(true);
});

testWithMana("The Parting of the Ways suspends each nonland card", ({ alice }) => {
  const [land, wurm] = alice.setLibrary(["Forest", "Craw Wurm"]);
  alice.castAndResolve("The Parting of the Ways");
  expect([wurm.counters("time"), wurm.has("suspend"), land.has("suspend")]).toEqual([6, true, false]);
});

testWithMana("Increasing Confusion mills double from a graveyard", ({ alice, bob }) => {
  alice.castAndResolve(alice.put("graveyard", "Increasing Confusion"), { x: 3, targets: [bob] });
  expect(bob.cards("graveyard").length).toEqual(6);
});

testWithMana("Reckless Endeavor uses one result and then the other", ({ game, alice, bob }) => {
  const bear = bob.put("battlefield", "Grizzly Bears");
  game.fixRolls(1, 7);
  alice.castAndResolve("Reckless Endeavor");
  alice.choose(1);
  expect([bear.damage, count(alice, "Treasure")]).toEqual([1, 7]);
});

testWithMana("Bane Alley Broker lets only its controller look", ({ alice, bob }) => {
  const broker = alice.put("battlefield", "Bane Alley Broker");
  alice.activateAndResolve(broker, { ability: 0 });
  const card = alice.card(alice.cards("exile")[0] ?? "", "exile");
  expect([alice.canLookAt(card), bob.canLookAt(card)]).toEqual([true, false]);
});

testWithMana("Nicol Bolas, the Arisen leaves the bottom card", ({ alice, bob }) => {
  const bolas = alice.put("battlefield", "Nicol Bolas, the Ravager", { transformed: true, counters: { loyalty: 13 } });
  bob.setLibrary(["Grizzly Bears", "Lightning Bolt", "Craw Wurm"]);
  alice.activateAndResolve(bolas, { ability: 3, targets: [bob] });
  expect(bob.library).toEqual(["Craw Wurm"]);
});

testWithMana("Jadelight Spelunker explores X times", ({ alice }) => {
  alice.castAndResolve("Jadelight Spelunker", { x: 2 });
  expect(alice.cards("hand").length).toEqual(2);
});
