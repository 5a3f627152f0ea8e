import { count, expect } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Transforming Flourish", "the victim casts their next nonland card", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  bob.setLibrary(["Forest", "Grizzly Bears"]);
  alice.cast(inHand(), { targets: [elf] });
  settle(false, true);
  expect([bob.cards("exile"), bob.cards("battlefield")]).toEqual([["Forest"], ["Grizzly Bears"]]);
});

playing("Diluvian Primordial", "the spell is exiled afterwards", ({ alice, bob, inHand, settle }) => {
  const spell = bob.put("graveyard", "Sacred Nectar");
  alice.cast(inHand());
  settle(spell, true);
  expect([alice.life, spell.zone]).toEqual([24, "exile"]);
});

playing("Master of Predicaments", "a wrong guess lets the card be cast", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  const giant = alice.put("hand", "Hill Giant");
  alice.playCombat(card);
  settle("greater", true);
  expect(giant.zone).toEqual("battlefield");
});

playing("The Seventh Doctor", "a right guess makes a Clue", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  alice.put("hand", "Hill Giant");
  alice.attack(card);
  settle("greater");
  expect(count(alice, "Clue")).toEqual(1);
});

playing("Desdemona, Freedom's Edge", "the card escapes for two others", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Forest");
  alice.attack(card);
  settle();
  game.advanceTo("postcombat main");
  alice.castAndResolve(bears);
  expect([bears.zone, alice.cards("exile").length]).toEqual(["battlefield", 2]);
});

playing("Confession Dial", "two other cards aren't enough", ({ alice, inPlay }) => {
  const dog = alice.put("graveyard", "Isamaru, Hound of Konda");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Forest");
  alice.activateAndResolve(inPlay(), { targets: [dog] });
  expect(alice.canCast(dog)).toEqual(false);
  alice.put("graveyard", "Forest");
  expect(alice.canCast(dog)).toEqual(true);
});

playing("Ziatora's Envoy", "a card that costs too much goes to the hand", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.setLibrary(["Craw Wurm"]);
  alice.playCombat(card);
  expect(alice.cards("hand")).toEqual(["Craw Wurm"]);
});

playing("Blightwing Bandit", "it takes the active player's top card", ({ game, alice, bob, inPlay }) => {
  inPlay();
  game.startAt("end", bob);
  const [bolt] = bob.setLibrary(["Lightning Bolt"]);
  alice.effect("Draw a card.");
  alice.castAndResolve(bolt, { targets: [bob] });
  expect(bob.life).toEqual(17);
});

playing("Fevered Suspicion", "lands stay in exile", ({ alice, bob, inHand, settle }) => {
  bob.setLibrary(["Forest", "Grizzly Bears"]);
  alice.cast(inHand());
  settle(true);
  expect([count(alice, "Grizzly Bears"), bob.cards("exile")]).toEqual([1, ["Forest"]]);
});

playing("Ryan Sinclair", "a spell above his power isn't cast", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  alice.setLibrary(["Hill Giant", "Forest"]);
  alice.attack(card);
  settle();
  expect(alice.library).toEqual(["Forest", "Hill Giant"]);
});

playing("Talent of the Telepath", "the rest go to the graveyard", ({ alice, bob, inHand, settle }) => {
  const [nectar] = bob.setLibrary(["Sacred Nectar", "Grizzly Bears"]);
  alice.cast(inHand(), { targets: [bob] });
  settle(nectar);
  expect([alice.life, bob.cards("graveyard").length]).toEqual([24, 2]);
});

playing("Kefka, Dancing Mad", "the owner loses life for the spell", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  bob.put("graveyard", "Hill Giant");
  game.advanceTo("end");
  settle(true);
  expect([count(alice, "Hill Giant"), bob.life]).toEqual([1, 16]);
});

playing("Coram, the Undertaker", "one land and one spell from those milled", ({ alice, bob, inPlay }) => {
  inPlay();
  const old = alice.put("graveyard", "Grizzly Bears");
  const [land, first, second] = bob.setLibrary(["Forest", "Grizzly Bears", "Grizzly Bears"]);
  alice.effect("Target player mills three cards.", bob);
  expect(alice.canCast(old)).toEqual(false);
  alice.play(land);
  alice.castAndResolve(first);
  expect(alice.canCast(second)).toEqual(false);
});

playing("Hedonist's Trove", "one spell each turn", ({ alice, bob, inHand, settle }) => {
  const [first, second] = [bob.put("graveyard", "Grizzly Bears"), bob.put("graveyard", "Grizzly Bears")];
  alice.cast(inHand());
  settle();
  alice.castAndResolve(first);
  expect(alice.canCast(second)).toEqual(false);
});

playing("Ecstatic Beauty", "only cards with suspend get counters", ({ alice, inHand, settle }) => {
  const [rift, bears] = alice.setLibrary(["Rift Bolt", "Grizzly Bears"]);
  alice.cast(inHand());
  settle();
  expect([rift.counters("time"), bears.counters("time"), alice.canCast(bears)]).toEqual([4, 0, true]);
});

playing("Elkin Bottle", "the permission ends at your upkeep", ({ game, alice, bob, inPlay }) => {
  const [bolt] = alice.setLibrary(["Lightning Bolt", "Grizzly Bears"]);
  alice.activateAndResolve(inPlay());
  game.advanceTo("end", bob);
  expect(alice.canCast(bolt, { targets: [bob] })).toEqual(true);
  game.advanceTo("upkeep", alice);
  expect(alice.canCast(bolt, { targets: [bob] })).toEqual(false);
});

playing("Ignite the Future", "with flashback the cards may be free", ({ alice, settle }) => {
  const [bears] = alice.setLibrary(["Grizzly Bears"]);
  alice.castAndResolve(alice.put("graveyard", "Ignite the Future"));
  alice.addMana("{G}{G}");
  alice.cast(bears);
  settle("Ignite the Future");
  expect(alice.manaPool).toEqual("{G}{G}");
});

playing("Nahiri, Forged in Fury", "Equipment may be free", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  alice.put("battlefield", "Bonesplitter", { attachedTo: card });
  const [blade] = alice.setLibrary(["Bonesplitter"]);
  alice.attack(card);
  settle();
  game.advanceTo("postcombat main");
  alice.addMana("{G}");
  alice.cast(blade);
  settle(card);
  expect(alice.manaPool).toEqual("{G}");
});

playing("Xander's Pact", "the spell costs life", ({ alice, bob, inHand, settle }) => {
  const [giant] = bob.setLibrary(["Hill Giant"]);
  alice.cast(inHand());
  settle();
  alice.castAndResolve(giant);
  expect(alice.life).toEqual(16);
});

playing("The Tale of Tamiyo", "the last chapter casts copies", ({ alice, inPlay, settle }) => {
  const nectar = alice.put("graveyard", "Sacred Nectar");
  inPlay({ counters: { lore: 3 } }).addCounters("lore", 1, { asEffect: true });
  settle([nectar], true);
  expect([alice.life, nectar.zone]).toEqual([24, "exile"]);
});

playing("Smirking Spelljacker", "it casts the spell that it exiled", ({ game, alice, bob, inHand, settle }) => {
  bob.cast(bob.spell("You gain 3 life."));
  const card = inHand();
  alice.cast(card);
  settle();
  game.advanceTo("upkeep", alice);
  alice.attack(card);
  settle(true);
  expect([alice.life, bob.life]).toEqual([23, 20]);
});

playing("Kheru Mind-Eater", "the face-down card may be cast", ({ game, alice, bob, inPlay }) => {
  const card = inPlay();
  const bears = bob.put("hand", "Grizzly Bears");
  alice.playCombat(card);
  game.advanceTo("postcombat main");
  alice.castAndResolve(bears);
  expect(count(alice, "Grizzly Bears")).toEqual(1);
});

playing("Primordial Mist", "the exiled card may be played", ({ alice, inPlay }) => {
  const bolt = alice.put("battlefield", "Grizzly Bears", { faceDown: true });
  alice.activateAndResolve(inPlay());
  expect(alice.canCast(bolt)).toEqual(true);
});

playing("Falkenrath Gorger", "a discarded Vampire has madness", ({ alice, inPlay, settle }) => {
  inPlay();
  const vampire = alice.creature("2/2 Vampire", "", { zone: "hand", cost: "{B}" });
  alice.effect("Discard a card.");
  settle(true);
  expect(vampire.zone).toEqual("battlefield");
});
