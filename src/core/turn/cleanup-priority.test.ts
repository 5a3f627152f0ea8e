import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("514.2, 514.3: nobody can act in a cleanup step in which nothing triggers", ({ game, alice, bob }) => {
  const [elf, spell] = [alice.creature("2/2", "", { damage: 1 }), bob.spell("You gain 1 life.")];
  alice.effect("Target creature gets +3/+3 until end of turn.", elf);
  game.advanceTo("cleanup");
  expect([game.turn, game.step, size(elf), elf.damage]).toEqual([1, "cleanup", "2/2", 0]);
  expectIllegal(() => bob.cast(spell), "514.3");
  game.advanceTo("upkeep");
  expect(game.activePlayer).toBe(bob);
});

test("514.3a: a trigger in the cleanup step gives priority, and another cleanup step follows", ({ game, alice }) => {
  const elf = alice.creature("2/2", "Whenever you discard a card, you gain 1 life.");
  for (let held = 0; held < 8; held += 1) alice.put("hand", "Wastes");
  game.advanceTo("cleanup");
  alice.effect("Target creature gets +3/+3 until end of turn.", elf);
  expect([game.step, alice.life, size(elf)]).toEqual(["cleanup", 21, "5/5"]);
  game.advanceTo("cleanup");
  expect([game.turn, size(elf)]).toEqual([1, "2/2"]);
});
