import { expect, scenario } from "judgecall";

export const about = "Agadeem's Awakening // Agadeem, the Undercrypt";

export const oneOfEach = scenario(({ game, alice }) => {
  game.supplyMana();
  const awakening = alice.put("hand", "Agadeem's Awakening");
  const thopter = alice.put("graveyard", "Ornithopter");
  const lions = alice.put("graveyard", "Savannah Lions");
  const elves = alice.put("graveyard", "Llanowar Elves");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const drake = alice.put("graveyard", "Wind Drake");
  const giant = alice.put("graveyard", "Hill Giant");

  expect(
    alice.canCast(awakening, { x: 3, targets: [lions, elves] }),
    "Alice can't target two cards with mana value 1",
  ).toBe(false);
  expect(alice.canCast(awakening, { x: 3, targets: [giant] }), "She can't target one with mana value 4").toBe(false);
  alice.cast(awakening, { x: 3, targets: [thopter, lions, bears, drake] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Four cards return, with mana values 0, 1, 2 and 3").toHaveLength(4);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const awakening = alice.put("hand", "Agadeem's Awakening");
  const ballista = alice.put("graveyard", "Walking Ballista");
  const thopter = alice.put("graveyard", "Ornithopter");
  alice.put("battlefield", "Glorious Anthem");

  expect(
    alice.canCast(awakening, { x: 0, targets: [ballista, thopter] }),
    "The Ballista's X is 0, so it and Ornithopter can't both be targets",
  ).toBe(false);
  alice.cast(awakening, { x: 0, targets: [ballista] });
  game.resolveAll();
  expect(ballista.zone, "With X as 0, Alice returns the Ballista").toBe("battlefield");
});
