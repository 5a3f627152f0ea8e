import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("205.1b example 1: creatures that are 'still lands' keep their other types too", ({ alice }) => {
  const land = alice.permanent("Artifact Land — Island");
  alice.permanent("Enchantment", "All lands are 1/1 creatures that are still lands.");
  expect(["artifact", "land", "creature", "Island"].filter((type) => !land.is(type))).toEqual([]);
});

test("205.1b example 2: becoming an artifact creature takes no type away", ({ alice }) => {
  const relic = alice.permanent("Enchantment Artifact");
  alice.permanent("Enchantment", "All artifacts are 1/1 artifact creatures.");
  expect(["artifact", "enchantment", "creature"].filter((type) => !relic.is(type))).toEqual([]);
});

test("205.4b example: a change of card type leaves supertypes alone", ({ alice }) => {
  const land = alice.permanent("Legendary Land");
  alice.permanent("Enchantment", "All lands are 1/1 creatures that are still lands.");
  expect([land.is("creature"), land.is("legendary")]).toEqual([true, true]);
});

test("208.3a example: a bonus given to an uncrewed Vehicle applies once it is a creature", ({ game, alice }) => {
  const cart = alice.permanent("Artifact — Vehicle", "Crew 1", { size: "3/3" });
  alice.creature("1/1");
  alice.effect("Target Vehicle gets +1/+1 until end of turn.", cart);
  expect(cart.power).toBe(undefined);
  alice.activate(cart);
  game.resolve();
  expect(size(cart)).toBe("4/4");
});

test("112.4 example: a spell's changed color carries over to the permanent", ({ game, alice }) => {
  game.supplyMana();
  const beast = alice.creature("2/2", "", { cost: "{B}", zone: "hand" });
  alice.cast(beast);
  alice.cast(alice.spell("Target spell becomes white."), { targets: [beast] });
  game.resolve();
  game.resolve();
  expect([beast.zone, beast.colors]).toEqual(["battlefield", ["W"]]);
});

test("113.2a example: a drawback is an ability, and is lost with the others", ({ alice, bob }) => {
  const coward = bob.creature("2/2", "This creature can't block.");
  const attacker = alice.creature("1/1");
  alice.effect("Target creature loses all abilities until end of turn.", coward);
  alice.attack(attacker);
  bob.block([coward, attacker]);
  expect(coward.blocking).toBe(true);
});

test("113.12 example: an Aura that sets a quality grants no ability", ({ alice }) => {
  alice.permanent("Enchantment", "Creatures with no abilities get +2/+2.");
  const powers = ["has flying", "is red", "can't be blocked"].map((words) => {
    const bear = alice.creature("2/2");
    alice.aura(bear, `Enchanted creature ${words}.`);
    return bear.power;
  });
  expect(powers).toEqual([2, 4, 4]);
});

test("Necrotic Ooze has the abilities of dead creatures, unless they have lost them", ({ game, alice, bob }) => {
  game.supplyMana();
  const [ooze, other] = [alice.put("battlefield", "Necrotic Ooze"), alice.put("battlefield", "Necrotic Ooze")];
  bob.put("graveyard", "Llanowar Elves");
  alice.activate(ooze);
  expect(alice.manaPool).toBe("{G}");
  bob.put("battlefield", "Yixlid Jailer");
  expectIllegal(() => alice.activate(other));
});

test("Goblin Surveyor has its graveyard ability only at max speed", ({ game, alice }) => {
  game.supplyMana();
  expectIllegal(() => alice.activate(alice.put("graveyard", "Goblin Surveyor")), "602.1");
});

test("Lignify overrides changeling and keeps later abilities", ({ game, alice, bob }) => {
  game.supplyMana();
  const outcast = bob.put("battlefield", "Changeling Outcast");
  alice.castAndResolve("Lignify", { targets: [outcast] });
  alice.castAndResolve("Jump", { targets: [outcast] });
  expect([outcast.is("Elf"), outcast.is("Treefolk"), outcast.has("flying"), size(outcast)]).toEqual([
    false,
    true,
    true,
    "0/4",
  ]);
});

test("Liquimetal Torque makes a planeswalker an artifact", ({ game, alice, bob }) => {
  game.supplyMana();
  const beleren = bob.put("battlefield", "Jace Beleren");
  alice.activateAndResolve(alice.put("battlefield", "Liquimetal Torque"), { ability: 1, targets: [beleren] });
  alice.castAndResolve("Shatter", { targets: [beleren] });
  expect(beleren.zone).toBe("graveyard");
});

test("Kaito is no planeswalker on his turn and keeps loyalty through damage", ({ game, alice }) => {
  game.supplyMana();
  const kaito = alice.put("battlefield", "Kaito, Bane of Nightmares");
  alice.castAndResolve("Lightning Bolt", { targets: [kaito] });
  expect([kaito.is("planeswalker"), kaito.counters("loyalty"), kaito.damage]).toEqual([false, 4, 3]);
  alice.activateAndResolve(kaito, { ability: 1 });
  expect(size(kaito)).toBe("4/5");
});

test("Marvin borrows a mana ability", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Llanowar Elves");
  const marvin = alice.put("battlefield", "Marvin, Murderous Mimic");
  alice.activateAndResolve(marvin);
  expect(alice.manaPool).toBe("{G}");
});
