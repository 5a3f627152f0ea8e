import { expect, expectIllegal, test } from "./testing/kit.ts";

const UNMAKE = "Target creature becomes an enchantment and loses all other card types.";

test("101.2 example: 'can't' beats 'may'", ({ alice, bob }) => {
  const land = alice.permanent("Land", "", { zone: "hand" });
  alice.effect("You may play an additional land this turn.");
  bob.effect("Target player can't play lands this turn.", alice);
  expectIllegal(() => alice.play(land));
});

test("608.2b example 1: with its only target illegal, none of a spell happens", ({ game, alice, bob }) => {
  game.supplyMana();
  const beast = bob.creature("2/2");
  alice.cast(alice.spell("This spell deals 2 damage to target creature. You gain 2 life.", { cost: "{B}" }), {
    targets: [beast],
  });
  bob.cast(bob.spell("Target creature gains protection from black until end of turn."), { targets: [beast] });
  game.resolve();
  game.resolve();
  expect([beast.zone, alice.life]).toEqual(["battlefield", 20]);
});

test("608.2b example 2: an object that is illegal as one target is still affected as the other", ({
  game,
  alice,
  bob,
}) => {
  const grove = bob.creature("1/1", "", { type: "Land Creature — Dryad" });
  alice.cast(alice.spell("Destroy target nonblack creature and target land."), { targets: [grove, grove] });
  bob.cast(bob.spell("Target creature becomes black until end of turn."), { targets: [grove] });
  game.resolve();
  game.resolve();
  expect(grove.zone).toBe("graveyard");
});

test("608.2d example: an impossible option can't be chosen", ({ game, alice }) => {
  alice.effect("You may sacrifice a creature. If you don't, you lose 4 life.");
  expect([game.question, alice.life]).toEqual([undefined, 16]);
});

test("608.2j example: a white and black creature is black, and isn't nonblack", ({ alice, bob }) => {
  const cleric = bob.creature("1/1", "", { cost: "{W}{B}" });
  alice.effect("Destroy all nonblack creatures.");
  expect(cleric.zone).toBe("battlefield");
  alice.effect("Destroy all black creatures.");
  expect(cleric.zone).toBe("graveyard");
});

test("608.3e example: a permanent spell that can't enter goes to the graveyard", ({ alice, bob }) => {
  bob.creature("1/1", "", { type: "Land Creature — Dryad" });
  bob.permanent("Enchantment", "Lands can't enter the battlefield.");
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  expect(copy.zone).toBe("graveyard");
});

test("609.3 example: an effect does as much as it can", ({ alice, bob }) => {
  const only = bob.creature("1/1", "", { zone: "hand" });
  alice.effect("Target player discards two cards.", bob);
  expect(only.zone).toBe("graveyard");
  alice.effect("Target player mills thirty cards.", bob);
  expect([bob.cards("library").length, bob.lost]).toEqual([0, false]);
});

test("701.12a example: half an exchange doesn't happen", ({ game, alice, bob }) => {
  const [mine, his] = [alice.creature("1/1"), bob.creature("5/5")];
  alice.cast(alice.spell("Exchange control of two target creatures."), { targets: [mine, his] });
  bob.cast(bob.spell("Destroy target creature."), { targets: [mine] });
  game.resolve();
  game.resolve();
  expect(his.controller).toBe(bob);
});

test("608.2k example: 'that creature' is still found once it is no creature", ({ game, alice, bob }) => {
  const wall = bob.creature("0/4", "Whenever this creature blocks a creature, exile that creature at end of combat.");
  const attacker = alice.creature("1/1");
  alice.attack(attacker);
  bob.block([wall, attacker]);
  alice.cast(alice.spell(UNMAKE), { targets: [attacker] });
  game.resolve();
  expect(attacker.is("creature")).toBe(false);
  game.advanceTo("postcombat main");
  expect(attacker.zone).toBe("exile");
});

test("Aetherflux Reservoir counts spells as it resolves", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Aetherflux Reservoir");
  alice.castFromHand("Lightning Bolt", { targets: [bob] });
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  expect(alice.life).toBe(24);
});

test("Rabid Bite does nothing if the biter has gained shroud", ({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.castFromHand("Rabid Bite", { targets: [giant, bears] });
  bob.castAndResolve("Mage's Guile", { targets: [giant] });
  expect(bears.zone).toBe("battlefield");
});
