import { count, expect, test } from "../testing/kit.ts";

test("Torment of Hailfire asks each opponent each time", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  carol.put("hand", "Grizzly Bears");
  alice.castAndResolve("Torment of Hailfire", { x: 2 });
  carol.choose(true);
  expect([bob.life, carol.life, carol.cards("hand").length]).toEqual([14, 17, 0]);
});

test("Exsanguinate gains all the life lost", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  bob.life = 1;
  carol.life = 20;
  alice.castAndResolve("Exsanguinate", { x: 3 });
  expect([alice.life, bob.lost]).toEqual([26, true]);
});

test("Braids punishes each opponent who keeps their permanent", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  alice.put("battlefield", "Braids, Arisen Nightmare");
  const bears = alice.put("battlefield", "Grizzly Bears");
  carol.put("battlefield", "Forest");
  game.advanceTo("end", alice);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  expect([bob.life, carol.life, alice.cards("hand").length]).toEqual([18, 18, 2]);
});

test("Dockside Extortionist counts an artifact enchantment once", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  bob.put("battlefield", "Bident of Thassa");
  carol.put("battlefield", "Sol Ring");
  alice.put("battlefield", "Sol Ring");
  alice.castAndResolve("Dockside Extortionist");
  expect(count(alice, "Treasure")).toBe(2);
});

test("Weird Harvest gives each player their own cards", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("library", "Grizzly Bears");
  const giant = bob.put("library", "Hill Giant");
  alice.castAndResolve("Weird Harvest", { x: 1 });
  alice.choose(true);
  bob.choose(true);
  alice.choose([bears]);
  bob.choose([giant]);
  expect([bears.zone, giant.zone, bob.revealed]).toEqual(["hand", "hand", ["Hill Giant"]]);
});

test("Kamahl's Summons counts what each player revealed", ({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("hand", "Hill Giant");
  const his = [bob.put("hand", "Serra Angel"), bob.put("hand", "Giant Spider")];
  alice.castAndResolve("Kamahl's Summons");
  alice.choose(true);
  bob.choose(true);
  alice.choose([giant]);
  bob.choose(his);
  expect([count(alice, "Bear"), count(bob, "Bear")]).toEqual([1, 2]);
});

test("Mind Bomb counts what each player discarded", ({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("hand", "Hill Giant");
  const his = [bob.put("hand", "Serra Angel"), bob.put("hand", "Giant Spider")];
  alice.castAndResolve("Mind Bomb");
  alice.choose(true);
  bob.choose(true);
  alice.choose([giant]);
  bob.choose(his);
  expect([alice.life, bob.life]).toEqual([18, 19]);
});
