import { count, expect, size, test, tokens } from "../testing/kit.ts";

test("Myr Battlesphere grows and deals damage for each Myr tapped", ({ game, alice, bob }) => {
  const sphere = alice.put("battlefield", "Myr Battlesphere");
  const myr = [alice.creature("1/1 Myr"), alice.creature("1/1 Myr")];
  alice.attack(sphere);
  game.resolveAll();
  alice.choose(myr);
  expect([size(sphere), bob.life]).toEqual(["6/7", 18]);
});

test("Sovereign Okinec Ahau gives each creature the difference from its own base power", ({ game, alice }) => {
  const cat = alice.put("battlefield", "Sovereign Okinec Ahau");
  const elf = alice.creature("2/2", "", { counters: { "+1/+1": 2 } });
  alice.attack(cat);
  game.resolveAll();
  expect([size(cat), size(elf)]).toEqual(["3/4", "6/6"]);
});

test(
  "Breena rewards an attack on the opponent with more life only",
  ({ game, alice, bob, carol }) => {
    const breena = alice.put("battlefield", "Breena, the Demagogue");
    const elf = alice.creature();
    carol.life = 10;
    alice.attack([breena, bob], [elf, carol]);
    game.resolveAll();
    alice.choose(elf);
    expect([size(elf), alice.cards("hand").length]).toEqual(["4/4", 1]);
  },
  { players: 3 },
);

test(
  "Combat Calligrapher makes the Inkling for the attacking player",
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Combat Calligrapher");
    const elf = bob.creature();
    game.advanceTo("precombat main", bob);
    bob.attack([elf, carol]);
    game.resolveAll();
    game.advanceTo("end of combat");
    expect([tokens(bob).length, carol.life]).toEqual([1, 16]);
  },
  { players: 3 },
);

test(
  "Frontier Warmonger gives menace only to those that attack an opponent",
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Frontier Warmonger");
    const [first, second] = [bob.creature(), bob.creature()];
    game.advanceTo("precombat main", bob);
    bob.attack([first, carol], [second, alice]);
    game.resolveAll();
    expect([first.has("menace"), second.has("menace")]).toEqual([true, false]);
  },
  { players: 3 },
);

test(
  "Malcolm counts opponents and not Pirates",
  ({ game, alice, bob, carol }) => {
    const malcolm = alice.put("battlefield", "Malcolm, Keen-Eyed Navigator");
    const [first, second] = [alice.creature("1/1 Pirate"), alice.creature("1/1 Pirate")];
    alice.attack([malcolm, bob], [first, bob], [second, carol]);
    game.advanceTo("end of combat");
    expect(count(alice, "Treasure")).toEqual(2);
  },
  { players: 3 },
);

test("Coveted Jewel changes hands once for several unblocked attackers", ({ game, alice, bob }) => {
  const jewel = bob.put("battlefield", "Coveted Jewel", { tapped: true });
  alice.attack(alice.creature(), alice.creature());
  game.advanceTo("end of combat");
  expect([jewel.controller, jewel.tapped, alice.cards("hand").length]).toEqual([alice, false, 3]);
});

test("Kazuul makes an Ogre when the attacker's controller declines to pay", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Kazuul, Tyrant of the Cliffs");
  alice.attack(alice.creature());
  game.resolveAll();
  alice.choose(false);
  expect(count(bob, "Ogre")).toEqual(1);
});

test("The Aetherspark gains loyalty from combat damage", ({ alice }) => {
  const spark = alice.put("battlefield", "The Aetherspark");
  const elf = alice.creature();
  alice.activateAndResolve(spark, { targets: [elf] });
  alice.playCombat(elf);
  expect(spark.counters("loyalty")).toEqual(8);
});

test("Shatterskull Smashing divides twice X from six on", ({ game, alice, bob }) => {
  game.supplyMana();
  const [first, second] = [bob.creature("1/20"), bob.creature("1/20")];
  alice.cast(alice.put("hand", "Shatterskull Smashing"), { x: 6, targets: [first, second] });
  alice.choose([
    [first, 5],
    [second, 7],
  ]);
  game.resolveAll();
  expect([first.damage, second.damage]).toEqual([5, 7]);
});

test("Comet Storm has one more target for each kick", ({ game, alice, bob }) => {
  game.supplyMana();
  const elf = bob.creature();
  alice.castAndResolve("Comet Storm", { x: 2, kicked: 1, targets: [bob, elf] });
  expect([bob.life, elf.zone]).toEqual([18, "graveyard"]);
});

test("Allies at Last has each creature deal its own power", ({ game, alice, bob }) => {
  game.supplyMana();
  const wall = bob.creature("0/9");
  alice.castAndResolve("Allies at Last", { targets: [alice.creature(), alice.creature("3/3"), wall] });
  expect(wall.damage).toEqual(5);
});

test("Banefire for five is neither countered nor prevented", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.permanent("Enchantment", "Prevent all damage that would be dealt to you.");
  const fire = alice.castFromHand("Banefire", { x: 5, targets: [bob] });
  bob.castAndResolve("Counterspell", { targets: [fire] });
  alice.castAndResolve("Banefire", { x: 4, targets: [bob] });
  expect(bob.life).toEqual(15);
});

test("Ojer Axonil raises small noncombat damage to an opponent", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Ojer Axonil, Deepest Might");
  alice.castAndResolve("Shock", { targets: [bob] });
  alice.castAndResolve("Shock", { targets: [alice] });
  expect([bob.life, alice.life]).toEqual([16, 18]);
});

test("Questing Beast's combat damage is not prevented", ({ game, alice, bob }) => {
  game.supplyMana();
  const beast = alice.put("battlefield", "Questing Beast");
  bob.castAndResolve("Fog");
  alice.playCombat(beast);
  expect(bob.life).toEqual(16);
});

test(
  "Adeline makes an attacker for each opponent",
  ({ game, alice, bob, carol }) => {
    const adeline = alice.put("battlefield", "Adeline, Resplendent Cathar");
    alice.attack([adeline, bob]);
    game.advanceTo("end of combat");
    expect([bob.life, carol.life]).toEqual([16, 19]);
  },
  { players: 3 },
);

test("Ray of Command taps the creature as it goes back", ({ game, alice, bob }) => {
  game.supplyMana();
  const elf = bob.creature();
  alice.castAndResolve("Ray of Command", { targets: [elf] });
  expect(elf.controller).toEqual(alice);
  game.advanceTo("cleanup");
  game.resolveAll();
  expect([elf.controller, elf.tapped]).toEqual([bob, true]);
});

test("Earth Rumble's fight is targeted after the land has become a creature", ({ game, alice, bob }) => {
  game.supplyMana();
  const [forest, elf] = [alice.put("battlefield", "Forest"), bob.creature("1/2")];
  alice.castAndResolve("Earth Rumble", { targets: [forest] });
  alice.choose(forest);
  expect(elf.zone).toEqual("graveyard");
});

test("The Eternal Wanderer leaves each player the creature that her controller chose", ({ alice, bob }) => {
  const [kept, other] = [bob.creature(), bob.creature("3/3")];
  alice.activateAndResolve(alice.put("battlefield", "The Eternal Wanderer"), { ability: 2 });
  alice.choose(kept);
  expect([kept.zone, other.zone]).toEqual(["battlefield", "graveyard"]);
});

test(
  "Sepulchral Primordial takes a creature from each opponent",
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const [bears, giant] = [bob.put("graveyard", "Grizzly Bears"), carol.put("graveyard", "Hill Giant")];
    alice.castAndResolve("Sepulchral Primordial");
    alice.choose([bears, giant]);
    alice.choose([bears, giant]);
    expect([bears.controller, giant.controller]).toEqual([alice, alice]);
  },
  { players: 3 },
);
