import { expect, test } from "../testing/kit.ts";

const WHITEN = "Target creature becomes white until end of turn.";
const REDDEN = "Target creature becomes red until end of turn.";

test("611.2b example: a duration that is already over gives no effect", ({ game, alice, bob }) => {
  const relic = bob.permanent("Artifact");
  const thief = alice.creature(
    "2/2",
    "When this creature enters, gain control of target noncreature artifact for as long as you control this creature.",
    { zone: "hand" },
  );
  alice.cast(thief);
  game.resolve();
  expect(game.stack.length).toBe(1);
  bob.cast(bob.spell("Gain control of target creature."), { targets: [thief] });
  game.resolve();
  game.resolve();
  expect(relic.controller).toBe(bob);
});

test("611.2c example 1: a resolved bonus keeps to the creatures that it found", ({ alice }) => {
  const white = alice.creature("1/1", "", { cost: "{W}" });
  const black = alice.creature("1/1", "", { cost: "{B}" });
  alice.effect("White creatures get +1/+1 until end of turn.");
  alice.effect(REDDEN, white);
  alice.effect(WHITEN, black);
  expect([white.power, black.power, alice.creature("1/1", "", { cost: "{W}" }).power]).toEqual([2, 1, 1]);
});

test("611.2c example 2: a resolved change to the rules covers later creatures too", ({ game, alice, bob }) => {
  bob.effect("Prevent all damage that would be dealt by nonartifact creatures this turn.");
  const raider = alice.castAndResolve(alice.creature("3/3", "Haste", { zone: "hand" }));
  alice.attack(raider);
  game.advanceTo("postcombat main");
  expect([raider.tapped, bob.life]).toEqual([true, 20]);
});

test("611.2e example: a permanent enters already having the type that the effect gives it", ({ game, alice }) => {
  alice.permanent("Enchantment", "Whenever a Zombie you control enters, you gain 1 life.");
  const corpse = alice.creature("2/2", "", { zone: "graveyard" });
  alice.cast(
    alice.spell(
      "Return target creature card from your graveyard to the battlefield. That creature is a black Zombie in addition to its other colors and types.",
    ),
    { targets: [corpse] },
  );
  game.resolve();
  game.resolveAll();
  expect([corpse.is("Zombie"), alice.life]).toEqual([true, 21]);
});

test("611.3b example: a static bonus follows whatever fits it now", ({ alice, bob }) => {
  alice.permanent("Enchantment", "White creatures get +1/+1.");
  const white = bob.creature("1/1", "", { cost: "{W}" });
  const black = bob.creature("1/1", "", { cost: "{B}" });
  expect([white.power, black.power]).toEqual([2, 1]);
  alice.effect(REDDEN, white);
  alice.effect(WHITEN, black);
  expect([white.power, black.power]).toEqual([1, 2]);
});

test("611.3c example: a creature enters with a static bonus already applied", ({ game, alice }) => {
  game.supplyMana();
  alice.permanent("Enchantment", "White creatures get +1/+1.");
  alice.permanent("Enchantment", "Whenever a creature with power 1 or less enters, you lose 5 life.");
  alice.permanent("Enchantment", "Whenever a creature with power 2 or greater enters, you gain 1 life.");
  alice.cast(alice.creature("1/1", "", { cost: "{W}", zone: "hand" }));
  game.resolve();
  game.resolveAll();
  expect(alice.life).toBe(21);
});

test("609.2 example: an effect on lands leaves land cards elsewhere alone", ({ alice }) => {
  alice.permanent("Enchantment", "All lands are 2/2 creatures that are still lands.");
  expect([
    alice.permanent("Land").is("creature"),
    alice.permanent("Land", "", { zone: "graveyard" }).is("creature"),
  ]).toEqual([true, false]);
});

test("611.2b: a duration that ends and begins again before the ability resolves gives no effect", ({
  game,
  alice,
  bob,
}) => {
  const text = "{T}: Gain control of target creature for as long as this artifact remains tapped.";
  const [chain, elf] = [alice.permanent("Artifact", text), bob.creature()];
  alice.activate(chain, { targets: [elf] });
  chain.untap();
  chain.tap();
  game.resolveAll();
  expect(elf.controller).toBe(bob);
  chain.untap();
  alice.activateAndResolve(chain, { targets: [elf] });
  expect(elf.controller).toBe(alice);
});
