import { count, expect, size, tokens } from "../testing/kit.ts";
import { testWithMana } from "../testing/real-cards.ts";

testWithMana("Fisher's Talent upgrades any Fish", ({ game, alice }) => {
  const talent = alice.put("battlefield", "Fisher's Talent");
  alice.activateAndResolve(talent, { ability: 0 });
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(true);
  expect(count(alice, "Shark")).toEqual(1);
});

testWithMana("Prototype Portal costs the exiled card's mana value", ({ alice }) => {
  const stone = alice.put("hand", "Mind Stone");
  const portal = alice.castAndResolve("Prototype Portal");
  alice.choose(true);
  alice.activateAndResolve(portal, { mana: "{C}{C}" });
  expect([count(alice, stone.name), portal.tapped]).toEqual([1, true]);
  expect(alice.canActivate(alice.put("battlefield", "Prototype Portal"))).toEqual(false);
});

testWithMana("Autarch Mammoth makes nothing when it attacks unsaddled", ({ game, alice }) => {
  alice.attack(alice.put("battlefield", "Autarch Mammoth"));
  game.resolveAll();
  expect(tokens(alice).length).toEqual(0);
  game.advanceTo("postcombat main");
  alice.castAndResolve("Autarch Mammoth");
  expect(tokens(alice).length).toEqual(1);
});

testWithMana("Mirror Match blocks each attacker with its copy", ({ game, alice, bob }) => {
  game.startAt("declare attackers", bob);
  bob.attack(bob.creature("1/5", "Flying"), bob.creature("2/5"));
  game.advanceTo("declare blockers");
  alice.castAndResolve("Mirror Match");
  expect(tokens(alice).length).toEqual(2);
  game.advanceTo("postcombat main");
  expect([alice.life, tokens(alice).length]).toEqual([20, 0]);
});

testWithMana("Printlifter Ooze counts itself among the other creatures", ({ game, alice }) => {
  alice.put("battlefield", "Grizzly Bears");
  alice.turnFaceUp(alice.put("battlefield", "Printlifter Ooze", { faceDown: true }));
  game.resolveAll();
  expect(tokens(alice).map(size)).toEqual(["2/2"]);
});

testWithMana("Daxos's Spirits follow the experience counters", ({ alice }) => {
  alice.addCounters("experience", 1);
  alice.activateAndResolve(alice.put("battlefield", "Daxos the Returned"));
  alice.addCounters("experience", 2);
  expect(tokens(alice).map(size)).toEqual(["3/3"]);
});

testWithMana("From Under the Floorboards makes X Zombies with madness", ({ alice }) => {
  alice.put("hand", "From Under the Floorboards");
  alice.effect("Discard a card.");
  alice.choose(true);
  alice.choose(5);
  expect([count(alice, "Zombie"), alice.life]).toEqual([5, 25]);
});

testWithMana("Hazel copies a Squirrel twice", ({ game, alice }) => {
  alice.put("battlefield", "Hazel of the Rootbloom");
  alice.createToken("1/1 green Squirrel creature token");
  game.advanceTo("end");
  game.resolveAll();
  expect(tokens(alice).length).toEqual(3);
});

testWithMana("Anax reads the power that the creature last had", ({ game, alice }) => {
  alice.put("battlefield", "Anax, Hardened in the Forge");
  alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } }).destroy();
  game.resolveAll();
  expect(count(alice, "Satyr")).toEqual(2);
});

testWithMana("Faerie Artisans keeps only the newest token", ({ game, alice, bob }) => {
  alice.put("battlefield", "Faerie Artisans");
  bob.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolveAll();
  bob.put("battlefield", "Craw Wurm", { asEffect: true });
  game.resolveAll();
  expect(tokens(alice).map(({ name }) => name)).toEqual(["Craw Wurm"]);
});

testWithMana("Krothuss copies a Kraken twice", ({ game, alice }) => {
  alice.attack(alice.put("battlefield", "Runo Stromkirk", { transformed: true }), alice.creature("1/1 Kraken"));
  game.resolveAll();
  expect(tokens(alice).map(({ attacking }) => attacking)).toEqual([true, true]);
});

testWithMana("Vesuvan Duplimancy copies a target that has left", ({ game, alice }) => {
  alice.put("battlefield", "Vesuvan Duplimancy");
  const dog = alice.put("battlefield", "Isamaru, Hound of Konda");
  alice.castFromHand("Giant Growth", { targets: [dog] });
  dog.destroy();
  game.resolveAll();
  expect(tokens(alice).map((one) => [size(one), one.is("legendary")])).toEqual([["2/2", false]]);
});

testWithMana("Ghired populates into the attack", ({ game, alice, bob }) => {
  alice.createToken("4/4 green Rhino creature token");
  alice.attack(alice.put("battlefield", "Ghired, Conclave Exile"));
  game.advanceTo("end of combat");
  expect(bob.life).toEqual(14);
});

testWithMana("Mythos of Illuna fights when red and green were spent", ({ alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  alice.castAndResolve("Mythos of Illuna", { mana: "{U}{U}{R}{G}", targets: [alice.put("battlefield", "Craw Wurm")] });
  alice.choose([giant]);
  expect(giant.zone).toEqual("graveyard");
});

testWithMana("Three Dog shares the Aura that he sacrifices", ({ game, alice }) => {
  const [dog, bear] = [
    alice.put("battlefield", "Three Dog, Galaxy News DJ"),
    alice.put("battlefield", "Grizzly Bears"),
  ];
  alice.put("battlefield", "Holy Strength", { attachedTo: dog });
  alice.attack(dog, bear);
  game.resolveAll();
  alice.choose(true);
  expect([size(dog), size(bear)]).toEqual(["1/5", "3/4"]);
});

testWithMana("Ingenious Mastery pays an opponent for its lower cost", ({ alice, bob }) => {
  bob.setLibrary([]);
  alice.castAndResolve("Ingenious Mastery", { using: "alternative cost" });
  expect([alice.cards("hand").length, count(bob, "Treasure")]).toEqual([3, 2]);
});

testWithMana("March of Progress, overloaded, copies each artifact creature", ({ alice }) => {
  alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Memnite");
  alice.put("battlefield", "Grizzly Bears");
  alice.castAndResolve("March of Progress", { using: "overload" });
  expect(tokens(alice).length).toEqual(2);
});

testWithMana("Visions of Glory is cheaper by a commander's mana value", ({ alice }) => {
  alice.put("command", "Isamaru, Hound of Konda", { commander: true });
  alice.put("battlefield", "Grizzly Bears");
  alice.castAndResolve(alice.put("graveyard", "Visions of Glory"), { mana: "{C}{C}{C}{C}{C}{C}{C}{W}{W}" });
  expect(tokens(alice).length).toEqual(1);
});
