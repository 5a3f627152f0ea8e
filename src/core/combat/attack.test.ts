import { expect, expectIllegal, test } from "../testing/kit.ts";

test("508.1c example: two creatures that can't attack alone can attack together", ({ alice }) => {
  const text = "This creature can't attack alone.";
  const [first, second] = [alice.creature("2/2", text), alice.creature("2/2", text)];
  expectIllegal(() => alice.attack(first), "508.1");
  alice.attack(first, second);
  expect([first.attacking, second.attacking]).toEqual([true, true]);
});

test("508.2a example: turning green after attacking triggers nothing", ({ game, alice, bob }) => {
  bob.permanent("Enchantment", "Whenever a green creature attacks, destroy that creature at end of combat.");
  const [blue, green] = [alice.creature("1/1", "", { cost: "{U}" }), alice.creature("1/1", "", { cost: "{G}" })];
  alice.attack(blue, green);
  bob.cast(bob.spell("Target creature becomes green until end of turn."), { targets: [blue] });
  game.resolve();
  game.advanceTo("postcombat main");
  expect([blue.zone, green.zone]).toEqual(["battlefield", "graveyard"]);
});

test("Two Propagandas add up, and planeswalkers are free to attack", ({ game, alice, bob }) => {
  bob.put("battlefield", "Propaganda");
  bob.put("battlefield", "Propaganda");
  const beleren = bob.put("battlefield", "Jace Beleren");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Sol Ring");
  expectIllegal(() => {
    alice.attack([bears, bob]);
  });
  alice.attack([bears, beleren]);
  game.advanceTo("end");
  game.resolveAll();
  expect(beleren.counters("loyalty")).toBe(1);
});

test("Bident of Thassa also compels creatures that arrive later", ({ game, alice, bob }) => {
  game.supplyMana();
  const bident = bob.put("battlefield", "Bident of Thassa");
  bob.activateAndResolve(bident);
  alice.castAndResolve("Raging Goblin");
  game.advanceTo("end");
  game.resolveAll();
  expect(bob.life).toBe(19);
});

test("Aggravated Assault in the first main phase adds a combat before the usual one", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(alice.put("battlefield", "Aggravated Assault"));
  alice.attack(bears);
  game.advanceTo("end of combat");
  game.resolveAll();
  game.advanceTo("beginning of combat");
  expect([game.activePlayer, bob.life]).toEqual([alice, 18]);
});

test("Wayward Swordtooth keeps the city's blessing", ({ game, alice, bob }) => {
  game.supplyMana();
  const swordtooth = alice.put("battlefield", "Wayward Swordtooth");
  for (let i = 0; i < 8; i++) alice.put("battlefield", "Forest");
  expectIllegal(() => alice.attack(swordtooth));
  const bears = alice.castAndResolve("Grizzly Bears");
  alice.castAndResolve("Murder", { targets: [bears] });
  alice.attack(swordtooth);
  game.advanceTo("end of combat");
  game.resolveAll();
  expect(bob.life).toBe(15);
});

test("Mogg Flunkies may attack with another Mogg Flunkies", ({ game, alice, bob }) => {
  game.supplyMana();
  const flunkies = alice.put("battlefield", "Mogg Flunkies");
  const otherFlunkies = alice.put("battlefield", "Mogg Flunkies");
  expectIllegal(() => alice.attack(flunkies));
  alice.attack(flunkies, otherFlunkies);
  game.advanceTo("end of combat");
  game.resolveAll();
  expect(bob.life).toBe(14);
});

test("Windbrisk Heights counts creatures, not attacks", ({ game, alice }) => {
  game.supplyMana();
  const giant = alice.put("library", "Hill Giant");
  const heights = alice.put("hand", "Windbrisk Heights");
  alice.play(heights);
  game.resolveAll();
  alice.choose(giant);
  alice.castAndResolve("Twiddle", { targets: [heights] });
  alice.choose(true);
  const bears = alice.put("battlefield", "Grizzly Bears");
  const otherBears = alice.put("battlefield", "Grizzly Bears");
  alice.attack(bears, otherBears);
  game.advanceTo("end of combat");
  game.resolveAll();
  game.advanceTo("postcombat main");
  game.resolveAll();
  alice.castAndResolve("Relentless Assault");
  game.advanceTo("beginning of combat");
  alice.attack(bears, otherBears);
  game.advanceTo("end of combat");
  game.resolveAll();
  alice.activateAndResolve(heights, { ability: 1 });
  expect(giant.zone).toBe("exile");
});

test("Kardur's compulsion covers later creatures", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  carol.life = 20;
  alice.castAndResolve("Kardur, Doomscourge");
  game.advanceTo("precombat main", bob);
  game.resolveAll();
  bob.castAndResolve("Raging Goblin");
  game.advanceTo("end");
  game.resolveAll();
  expect(carol.life).toBe(19);
});

test(
  "506.6: a creature attacks a player alone although others attack someone else",
  ({ game, alice, bob, carol }) => {
    const text =
      "Whenever this creature attacks a player alone, you gain 1 life.\nThis creature has flying as long as it's attacking a player alone.";
    const [lone, first, second, raider] = [
      alice.creature("2/2", text),
      alice.creature("2/2", text),
      alice.creature(),
      alice.creature("2/2", text),
    ];
    const walker = bob.permanent("Planeswalker — Jace", "", { loyalty: 4 });
    alice.attack([lone, bob], [first, carol], [second, carol], [raider, walker]);
    expect(game.stack.map(({ source }) => source)).toEqual([lone]);
    expect([lone, first, raider].map((creature) => creature.has("flying"))).toEqual([true, false, false]);
  },
  { players: 3 },
);

test(
  "508.4e: a second effect that has a creature enter attacking doesn't change whom it attacks",
  ({ game, alice, bob, carol }) => {
    const scout = alice.creature("1/1");
    const ninja = alice.creature("3/3", "Ninjutsu {0}\nThis creature enters tapped and attacking.", { zone: "hand" });
    alice.attack([scout, carol]);
    game.advanceTo("declare blockers");
    alice.activateAndResolve(ninja);
    game.advanceTo("end of combat");
    expect([bob.life, carol.life]).toEqual([20, 17]);
  },
  { players: 3 },
);

test("508.4: a creature that enters attacking does so only in its controller's combat", ({ game, alice, bob }) => {
  const ambusher = () => alice.creature("3/3", "Flash\nThis creature enters tapped and attacking.", { zone: "hand" });
  expect(alice.castAndResolve(ambusher()).attacking).toBe(false);
  alice.attack(alice.creature("1/1"));
  alice.castAndResolve(ambusher());
  game.advanceTo("end of combat");
  expect(bob.life).toBe(16);
});
