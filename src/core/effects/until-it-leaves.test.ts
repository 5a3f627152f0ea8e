import { expect, size, test } from "../testing/kit.ts";

const EXILES = "exile target creature until this enchantment leaves the battlefield.";
const PHASES = "target creature phases out until this enchantment leaves the battlefield.";

/** Starts the enchantment's effect on the creature, by activating it or by having it enter, and leaves it on the stack. */
function start({ game, alice }, text, how, creature) {
  const activated = how === "activated";
  const line = activated ? `{0}: ${text[0].toUpperCase()}${text.slice(1)}` : `When this enchantment enters, ${text}`;
  const jail = alice.permanent("Enchantment", line, { zone: activated ? "battlefield" : "hand" });
  if (activated) alice.activate(jail, { targets: [creature] });
  else {
    alice.cast(jail);
    game.resolve();
  }
  return jail;
}

test("610.3, 610.3c: a stolen creature returns to its owner at once, without the stack", (table) => {
  const { game, alice, bob } = table;
  const elf = bob.creature("2/2", "", { controller: alice });
  const jail = start(table, EXILES, "activated", elf);
  game.resolve();
  alice.cast(alice.spell("Destroy target enchantment."), { targets: [jail] });
  game.resolve();
  expect([elf.zone, elf.controller, game.stack]).toEqual(["battlefield", bob, []]);
});

test("610.3a, 610.3b, 610.4b, 610.4c: nothing happens if the permanent has already left", (table) => {
  const { alice, bob } = table;
  const elf = bob.creature("2/2", "", { counters: { "+1/+1": 1 } });
  bob.permanent("Artifact", "Whenever a creature you control phases out, you gain 1 life.");
  for (const text of [EXILES, PHASES])
    for (const how of ["activated", "triggered"])
      alice.effect("Destroy target enchantment.", start(table, text, how, elf));
  expect([size(elf), elf.phasedOut, bob.life]).toEqual(["3/3", false, 20]);
});

test("610.4, 610.4a: it stays phased out through its untap step, and phases in tapped when Oubliette leaves", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const elf = bob.creature();
  const aura = bob.aura(elf, "Enchanted creature gets +1/+1.");
  const oubliette = alice.castAndResolve("Oubliette");
  game.advanceTo("precombat main", bob);
  expect([elf.phasedOut, aura.phasedOut]).toEqual([true, true]);
  bob.effect("Destroy target enchantment.", oubliette);
  expect([elf.phasedOut, elf.tapped, size(elf), aura.tapped]).toEqual([false, true, "3/3", false]);
});

test("610.4d: permanents whose jailers leave together phase in together", (table) => {
  const { game, alice, bob } = table;
  const elves = [0, 1].map(() => bob.creature("2/2", "Whenever another creature phases in, you gain 1 life."));
  for (const elf of elves) {
    start(table, PHASES, "activated", elf);
    game.resolve();
  }
  alice.effect("Destroy all enchantments.");
  bob.choose([]);
  expect(bob.life).toBe(22);
});
