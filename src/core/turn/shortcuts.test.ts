import { count, expect, expectIllegal, test } from "../testing/kit.ts";

test("733.2a example, 733.1b: a loop of optional plays is repeated as often as its player says, and is no draw", ({
  game,
  alice,
  bob,
}) => {
  const elf = alice.creature();
  alice.put("battlefield", "Presence of Gond", { attachedTo: elf });
  bob.put("battlefield", "Intruder Alarm");
  for (let round = 0; round < 25; round += 1) alice.activateAndResolve(elf);
  expect([count(alice, "Elf Warrior"), game.over, game.priority]).toEqual([25, false, alice]);
});

test("733.2b example, 733.2c: passing stops where the other player wants to act", ({ game, alice, bob }) => {
  game.startAt("draw");
  game.supplyMana();
  const elf = alice.creature();
  game.advanceTo("beginning of combat");
  bob.castAndResolve("Into the Fray", { targets: [elf] });
  game.advanceTo("end");
  expect(bob.life).toBe(18);
});

test("733.5 example: nobody has to use a permanent that could end a mandatory loop", ({ game, alice, bob }) => {
  const seal = bob.put("battlefield", "Seal of Cleansing");
  alice.permanent("Artifact", "Whenever you gain life, you gain 1 life.");
  alice.effect("You gain 1 life.");
  expect([game.over, game.winner, seal.zone]).toEqual([true, undefined, "battlefield"]);
});

test("734.1, 734.2: an illegal play is undone with its payments and triggers, and its player keeps priority", ({
  game,
  bob,
}) => {
  const land = bob.put("battlefield", "Wastes");
  const elf = bob.creature("1/1", "When this creature dies, you gain 1 life.");
  const spell = bob.spell("As an additional cost to cast this spell, sacrifice a creature.\nDraw a card.", {
    cost: "{2}",
  });
  bob.cast(bob.spell("You gain 5 life."));
  expectIllegal(() => bob.cast(spell), "601.2h");
  expect([spell.zone, elf.zone, land.tapped, game.stack.length, game.priority]).toEqual([
    "hand",
    "battlefield",
    false,
    1,
    bob,
  ]);
  bob.addMana("{C}");
  bob.cast(spell);
  expect(spell.zone).toBe("stack");
});
