import { expect, scenario } from "judgecall";

export const about = "Sculpting Steel";

export const enterAbilities = scenario(({ game, alice, bob }) => {
  const wellspring = bob.put("battlefield", "Ichor Wellspring");
  const automaton = bob.put("battlefield", "Adaptive Automaton");
  bob.choose("Elf");

  alice.put("battlefield", "Sculpting Steel", { asEffect: true });
  alice.choose(wellspring);
  game.resolveAll();
  expect(alice.cards("hand"), "As an Ichor Wellspring, the Steel draws a card").toHaveLength(1);

  const second = alice.put("battlefield", "Sculpting Steel", { asEffect: true });
  alice.choose(automaton);
  alice.choose("Goblin");
  expect(second.is("Goblin"), "As an Adaptive Automaton, another gets its own choice of type").toBe(true);
});

export const sunburst = scenario(({ game, alice, bob }) => {
  const first = alice.put("hand", "Sculpting Steel");
  const second = alice.put("hand", "Sculpting Steel");
  const oracle = bob.put("battlefield", "Etched Oracle", { counters: { "+1/+1": 1 } });
  const prism = bob.put("battlefield", "Pentad Prism");

  alice.addMana("{W}{U}{B}");
  alice.cast(first);
  game.resolve();
  alice.choose(oracle);
  expect(first.counters("+1/+1"), "Paid with three colors, a copy of Etched Oracle has three +1/+1 counters").toBe(3);

  alice.addMana("{R}{G}{G}");
  alice.cast(second);
  game.resolve();
  alice.choose(prism);
  expect(second.counters("charge"), "Paid with two, a copy of Pentad Prism has two charge counters").toBe(2);
});

export const copiesToken = scenario(({ alice, bob }) => {
  const treasure = bob.put("battlefield", "Treasure");
  bob.put("battlefield", "Ensoul Artifact", { attachedTo: treasure });

  const steel = alice.put("battlefield", "Sculpting Steel", { asEffect: true });
  alice.choose(treasure);
  expect(
    [steel.is("Treasure"), steel.is("creature")],
    "Copying Bob's animated Treasure, the Steel is a plain Treasure",
  ).toEqual([true, false]);
  expect(steel.token, "It is no token").toBe(false);
});

export const copiesCopy = scenario(({ alice, bob }) => {
  const ring = bob.put("battlefield", "Sol Ring");
  const first = bob.put("battlefield", "Sculpting Steel");
  bob.choose(ring);

  const second = alice.put("battlefield", "Sculpting Steel", { asEffect: true });
  alice.choose(first);
  expect(second.name, "Copying Bob's Steel, Alice's is a Sol Ring").toBe("Sol Ring");
});

export const onlyPrinted = scenario(({ game, alice }) => {
  game.supplyMana();
  const staff = alice.put("battlefield", "Chimeric Staff", { tapped: true, counters: { "+1/+1": 1 } });
  alice.activate(staff, { x: 4 });
  game.resolveAll();
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: staff });
  alice.put("battlefield", "Flight", { attachedTo: staff });

  const steel = alice.put("battlefield", "Sculpting Steel", { asEffect: true });
  alice.choose(staff);
  expect([steel.name, steel.is("creature")], "The copy of an animated Chimeric Staff is no creature").toEqual([
    "Chimeric Staff",
    false,
  ]);
  expect(
    [steel.tapped, steel.counters("+1/+1"), steel.has("flying"), splitter.attachedTo],
    "It is untapped, without the counter, the Aura or the Equipment",
  ).toEqual([false, 0, false, staff]);
});

export const copiesNothing = scenario(({ alice, bob }) => {
  bob.put("battlefield", "Sol Ring");

  const steel = alice.put("battlefield", "Sculpting Steel", { asEffect: true });
  alice.choose(false);
  expect(
    [steel.zone, steel.name, steel.is("artifact")],
    "Alice declines, and it stays as a plain Sculpting Steel",
  ).toEqual(["battlefield", "Sculpting Steel", true]);
});
