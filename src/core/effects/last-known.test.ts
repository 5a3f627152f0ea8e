import { count, expect, size, test, tokens } from "../testing/kit.ts";

const KILL = "Destroy target permanent.";

test("608.2h, 113.7a: a source that has left deals damage with the power and lifelink that it last had", ({
  game,
  alice,
  bob,
}) => {
  const source = alice.creature("2/2", "{0}: ~ deals damage equal to its power to target player.");
  alice.activate(source, { targets: [bob] });
  alice.cast(
    alice.spell("Target creature gets +3/+0 and gains lifelink until end of turn. Return it to its owner's hand."),
    { targets: [source] },
  );
  game.resolveAll();
  expect([alice.life, bob.life]).toEqual([25, 15]);
});

test("608.2h: a source that has left and come back is read as it last was before leaving", ({ game, alice, bob }) => {
  const source = alice.creature("2/2", "{0}: ~ deals damage equal to its power to target player.", {
    counters: { "+1/+1": 3 },
  });
  alice.activate(source, { targets: [bob] });
  alice.cast(alice.spell("Exile target creature, then return it to the battlefield under its owner's control."), {
    targets: [source],
  });
  game.resolveAll();
  expect(bob.life).toBe(15);
});

test("608.2h: lifelink from a stolen source that has left goes to its last controller", ({ game, alice, bob }) => {
  const source = alice.creature("2/2", "Lifelink\n{0}: ~ deals 3 damage to target player.");
  alice.activate(source, { targets: [bob] });
  bob.cast(bob.spell("Gain control of target creature. Exile it."), { targets: [source] });
  game.resolveAll();
  expect([alice.life, bob.life]).toEqual([20, 20]);
});

test("608.2h: 'its controller' is the player who last controlled it, not its owner", ({ alice, bob }) => {
  const elf = bob.creature("3/3");
  alice.effect("Gain control of target creature.", elf);
  bob.castAndResolve("Swords to Plowshares", { targets: [elf], mana: "{W}" });
  expect([alice.life, bob.life]).toEqual([23, 20]);
});

test("608.2h: creatures that die together are each read with the bonus that another gave", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever a creature dies, you gain life equal to its toughness.");
  alice.creature("1/1", "Other creatures you control get +2/+2.");
  alice.creature("1/1");
  alice.effect("Destroy all creatures.");
  expect(alice.life).toBe(24);
});

test("704.8: a creature that dies of counters is read from before any state-based action", ({ alice }) => {
  const wolf = alice.creature("1/1", "Undying", { counters: { "+1/+1": 1 } });
  alice.effect("Put three -1/-1 counters on target creature.", wolf);
  expect(wolf.zone).toBe("graveyard");
});

test("608.2h: an Aura that has left knows the creature that it last enchanted", ({ game, alice, bob }) => {
  const elf = bob.creature();
  const aura = alice.aura(elf, "{0}: Tap enchanted creature.");
  alice.activate(aura);
  bob.cast(bob.spell(KILL), { targets: [aura] });
  game.resolveAll();
  expect(elf.tapped).toBe(true);
});

test("608.2h: an Equipment's ability means the creature that it equips on resolution", ({ game, alice }) => {
  const [first, second] = [alice.creature(), alice.creature()];
  const blade = alice.permanent("Artifact — Equipment", "{0}: Equipped creature gets +2/+2 until end of turn.", {
    attachedTo: first,
  });
  alice.activate(blade);
  alice.cast(alice.spell("Attach target Equipment to target creature."), { targets: [blade, second] });
  game.resolveAll();
  expect([size(first), size(second)]).toEqual(["2/2", "4/4"]);
});

test("608.2h: a permanent that has left keeps the choice made for it", ({ game, alice, bob }) => {
  const vise = alice.castAndResolve(
    alice.permanent("Artifact", "As ~ enters, choose a player.\n{0}, Sacrifice ~: The chosen player loses 2 life.", {
      zone: "hand",
    }),
  );
  alice.choose(bob);
  alice.activate(vise);
  game.resolveAll();
  expect(bob.life).toBe(18);
});

test("608.2h: a copy of a creature that has left copies what it last was", ({ game, alice, bob }) => {
  bob.creature("5/5");
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  alice.permanent(
    "Enchantment",
    "Whenever a nontoken creature you control dies, create a token that's a copy of that creature.",
  );
  alice.cast(alice.spell(KILL), { targets: [copy] });
  game.resolveAll();
  expect(tokens(alice).map(size)).toEqual(["5/5"]);
});

test("608.2h: a copy of a face-down creature that has died is a 2/2", ({ alice }) => {
  const hidden = alice.creature("5/5", "Morph {0}", { faceDown: true });
  alice.permanent(
    "Enchantment",
    "Whenever a nontoken creature you control dies, create a token that's a copy of that creature.",
  );
  alice.effect(KILL, hidden);
  expect(tokens(alice).map(size)).toEqual(["2/2"]);
});

test("608.2h: a countered spell is copied as it last was, with its X", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.permanent("Enchantment", "Whenever you cast an instant spell, copy it.");
  const spell = alice.spell("You gain X life.", { cost: "{X}" });
  alice.cast(spell, { x: 4 });
  bob.cast(bob.spell("Counter target spell."), { targets: [spell] });
  game.resolveAll();
  expect(alice.life).toBe(24);
});

test("608.2h: a countered spell's mana value counts its X", ({ game, alice, bob }) => {
  game.supplyMana();
  const spell = alice.spell("You gain X life.", { cost: "{X}{W}" });
  alice.cast(spell, { x: 4 });
  bob.effect("Counter target spell. You gain life equal to that spell's mana value.", spell);
  expect(bob.life).toBe(25);
});

test("608.2h: an attacker that has left still has its defending player", ({ game, alice, bob, carol }) => {
  const raider = alice.creature("2/2", "Whenever ~ attacks, defending player loses 3 life.");
  alice.attack([raider, carol]);
  bob.cast(bob.spell(KILL), { targets: [raider] });
  game.resolveAll();
  expect([bob.life, carol.life]).toEqual([20, 17]);
});

test("508.5: an attacker that was removed from combat still has its defending player", ({
  game,
  alice,
  bob,
  carol,
}) => {
  const raider = alice.creature("2/2", "Whenever ~ attacks, defending player loses 3 life.");
  alice.attack([raider, carol]);
  bob.cast(bob.spell("Remove target creature from combat."), { targets: [raider] });
  game.resolveAll();
  expect([bob.life, carol.life]).toEqual([20, 17]);
});

test("603.4, 608.2h: an intervening 'if' reads a source that has left as it last was", ({ game, alice }) => {
  const hoard = alice.permanent(
    "Artifact",
    "Whenever you gain life, if ~ has three or more charge counters on it, you get {E}.",
    { counters: { charge: 3 } },
  );
  alice.cast(alice.spell("You gain 1 life. Destroy target permanent."), { targets: [hoard] });
  game.resolveAll();
  expect(alice.counters("energy")).toBe(1);
});

test("608.2h: a creature that entered and has left is read as it last was on the battlefield", ({
  game,
  alice,
  bob,
}) => {
  alice.permanent("Enchantment", "Whenever a creature you control enters, you gain life equal to its toughness.");
  const elf = alice.creature("2/4", "", { zone: "hand" });
  alice.cast(elf);
  game.resolve();
  bob.cast(bob.spell("Target creature gets -0/-3 until end of turn. Exile it."), { targets: [elf] });
  game.resolveAll();
  expect(alice.life).toBe(21);
});

test("608.2b: a target's legality goes by the color that a source which has left last had", ({ game, alice, bob }) => {
  const source = alice.creature("2/2", "{0}: ~ deals 3 damage to target creature.");
  const knight = bob.creature("2/2", "Protection from red");
  alice.activate(source, { targets: [knight] });
  bob.cast(bob.spell("Target creature becomes red until end of turn. Exile it."), { targets: [source] });
  game.resolveAll();
  expect(knight.zone).toBe("battlefield");
});

test("608.2h: a sacrificed creature is read with the effects that it had", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "Creatures you control get +2/+0.");
  alice.creature("2/2");
  alice.castAndResolve("Fling", { targets: [bob], mana: "{1}{R}" });
  expect([bob.life, game.stack]).toEqual([16, []]);
});

test("608.2h: a source that has phased out is read as it last was", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "Creatures you control get +2/+0.");
  const source = alice.creature("2/2", "{0}: ~ deals damage equal to its power to target player.");
  alice.activate(source, { targets: [bob] });
  alice.cast(alice.spell("Target creature phases out."), { targets: [source] });
  game.resolveAll();
  expect(bob.life).toBe(16);
});

test("608.2b: nothing is read from a target that has become illegal", ({ game, alice, bob }) => {
  const [mine, theirs] = [alice.creature("4/4"), bob.creature("2/2")];
  alice.cast(
    alice.spell("Target creature you control deals damage equal to its power to target creature you don't control."),
    { targets: [mine, theirs] },
  );
  bob.cast(bob.spell(KILL), { targets: [mine] });
  game.resolveAll();
  expect(theirs.zone).toBe("battlefield");
});

test("608.2h: a token that has ceased to exist is still read", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever a creature dies, you gain life equal to its power.");
  alice.effect("Create a 4/4 green Beast creature token.");
  alice.effect(KILL, alice.card("Beast"));
  expect([alice.life, count(alice, "Beast")]).toEqual([24, 0]);
});
