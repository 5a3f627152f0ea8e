import { expect, scenario } from "judgecall";

export const about = "Illusionary Forces";

export const allOrNothing = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const forces = alice.put("battlefield", "Illusionary Forces", { counters: { age: 2 } });
  const islands = [1, 2, 3].map(() => alice.put("battlefield", "Island"));

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(false)),
    "Alice could decline, though she has the mana",
  ).toBe(true);
  alice.choose(true);
  expect(
    [forces.counters("age"), islands.filter((island) => island.tapped).length],
    "It gets a third age counter, and she pays three",
  ).toEqual([3, 3]);

  game.advanceTo("upkeep", alice);
  game.resolve();
  game.chooseFreely(true);
  expect(
    [forces.zone, islands.filter((island) => island.tapped).length],
    "Next turn she can't pay three of the four, so she pays nothing and sacrifices it",
  ).toEqual(["graveyard", 0]);
});
