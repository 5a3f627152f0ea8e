import { expect, expectIllegal, test } from "../testing/kit.ts";

const ON_GAIN = "Whenever you gain life, draw a card.";

test("119.1, 119.3, 119.5, 701.10d: life starts at 20, and setting or doubling it is a gain or a loss", ({
  alice,
  bob,
}) => {
  alice.permanent("Enchantment", "Whenever you gain life, each opponent loses that much life.");
  alice.effect("You lose 14 life.");
  alice.effect("Double your life total.");
  expect([alice.life, bob.life]).toEqual([12, 14]);
  alice.effect("Your life total becomes 15.");
  expect([alice.life, bob.life]).toEqual([15, 11]);
});

test("119.7, 701.12c: life totals are exchanged by gaining and losing, so not by a player who can't gain", ({
  alice,
  bob,
}) => {
  const exchange = "Exchange life totals with target opponent.";
  alice.life = 5;
  alice.permanent("Enchantment", ON_GAIN);
  const ban = bob.permanent("Enchantment", "Players can't gain life.");
  alice.effect(exchange, bob);
  expect([alice.life, bob.life]).toEqual([5, 20]);
  ban.remove();
  alice.effect(exchange, bob);
  expect([alice.life, bob.life, alice.cards("hand")]).toEqual([20, 5, ["Wastes"]]);
});

test("119.7: a gain that can't happen isn't replaced", ({ alice }) => {
  alice.permanent("Enchantment", "Players can't gain life.\nIf you would gain life, draw that many cards instead.");
  alice.effect("You gain 2 life.");
  expect(alice.cards("hand")).toEqual([]);
});

test("119.9, 119.10: each source's gain is an event of its own, and gaining 0 is none", ({ game, alice }) => {
  alice.permanent("Enchantment", `${ON_GAIN}\nIf you would gain life, you gain that much life plus 1 instead.`);
  alice.effect("You gain 1 life for each creature you control.");
  alice.attack(alice.creature("2/2", "Lifelink"), alice.creature("2/2", "Lifelink"));
  game.advanceTo("end of combat");
  expect([alice.life, alice.cards("hand").length]).toEqual([26, 2]);
});

test("119.2, 120.2a, 120.3, 120.3a, 120.3f, 120.3g, 302.4a, 302.5: combat damage costs life, and lifelink and toxic add to that", ({
  alice,
  bob,
}) => {
  alice.playCombat(alice.creature("3/1", "Lifelink, toxic 2"));
  expect([alice.life, bob.life, bob.poison]).toEqual([23, 17, 2]);
});

test("120.3b, 120.3d, 120.3e: infect and wither give counters where other damage is marked or costs life", ({
  alice,
  bob,
}) => {
  const wall = bob.creature("0/9");
  for (const text of ["Infect", "Wither", ""])
    for (const victim of [wall, bob]) alice.creature("1/1", text).dealDamage(victim, 1);
  expect([wall.counters("-1/-1"), wall.damage, bob.poison, bob.life]).toEqual([2, 1, 1, 18]);
});

test("120.4, 120.4b, 120.4c: a trigger sees the damage dealt, before its results are replaced", ({ alice, bob }) => {
  alice.permanent("Enchantment", "If an opponent would lose life, they lose twice that much life instead.");
  bob.permanent("Enchantment", "If a source would deal damage to you, prevent 1 of that damage.");
  alice.playCombat(alice.creature("3/3", "Whenever this creature deals damage, you gain that much life."));
  expect([alice.life, bob.life]).toEqual([22, 16]);
});

test("120.4d example 2: life gained by preventing part of the damage counts before a life floor does", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  bob.life = 2;
  bob.creature();
  bob.put("battlefield", "Worship");
  const [one, two] = [alice.creature("5/5"), alice.creature("5/5")];
  alice.attack(one, two);
  bob.castAndResolve("Awe Strike", { targets: [one] });
  game.advanceTo("end of combat");
  expect(bob.life).toBe(2);
});

test("120.6, 302.4b, 302.7: damage stays marked until cleanup, even while the permanent is no creature", ({
  game,
  alice,
  bob,
}) => {
  const land = alice.permanent("Land");
  const charm = alice.permanent("Enchantment", "Lands you control are 3/3 creatures that are still lands.");
  bob.effect("~ deals 2 damage to target creature.", land);
  charm.moveTo("hand");
  expect(land.damage).toBe(2);
  alice.castAndResolve(charm);
  game.advanceTo("upkeep", bob);
  expect(land.damage).toBe(0);
  bob.effect("~ deals 3 damage to target creature.", land);
  expect(land.zone).toBe("graveyard");
});

test("120.7: a source to choose needn't be able to deal damage, but can't be a card in a hand", ({ alice, bob }) => {
  const [land, held] = [bob.permanent("Land"), bob.creature("2/2", "", { zone: "hand" })];
  alice.effect("The next time a source of your choice would deal damage to you this turn, prevent that damage.");
  expectIllegal(() => alice.choose(held));
  alice.choose(land);
  land.dealDamage(alice, 2);
  expect(alice.life).toBe(20);
});

test("120.8: no damage is dealt by a source that would deal 0, so none is added", ({ alice, bob }) => {
  alice.permanent(
    "Enchantment",
    "If a source you control would deal damage to a player, it deals that much damage plus 2 instead.",
  );
  alice.playCombat(alice.creature("0/1", "Whenever this creature deals damage, you gain 5 life."));
  expect([alice.life, bob.life]).toEqual([20, 20]);
});

test("120.9: 'that much' is only what the named source dealt", ({ game, alice }) => {
  alice.attack(
    alice.creature("2/2", "Whenever this creature deals damage to a player, you gain that much life."),
    alice.creature("5/5"),
  );
  game.advanceTo("end of combat");
  expect(alice.life).toBe(22);
});

test("120.10: excess damage is what all the sources together deal beyond lethal", ({ alice, bob }) => {
  bob.permanent("Enchantment", "Whenever a creature an opponent controls is dealt excess damage, you gain 1 life.");
  alice.playCombat(alice.creature("0/3"), bob.creature(), bob.creature());
  expect(bob.life).toBe(21);
});

test("120.4a: excess damage is turned aside first, counting marked damage and deathtouch", ({ alice, bob }) => {
  const spill = "~ deals 4 damage to target creature. Excess damage is dealt to that creature's controller instead.";
  bob.permanent("Enchantment", "Prevent all damage that would be dealt to creatures.");
  alice.effect(spill, bob.creature("3/3", "", { damage: 1 }));
  expect(bob.life).toBe(18);
  alice.effect(`Deathtouch\n${spill}`, bob.creature("5/5"));
  expect(bob.life).toBe(15);
});
