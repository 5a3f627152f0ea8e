import { expect, scenario } from "judgecall";

export const about = "Land Tax";

export const snowLands = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Land Tax");
  bob.put("battlefield", "Forest");
  const plains = alice.put("library", "Snow-Covered Plains");
  const island = alice.put("library", "Snow-Covered Island");

  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose([plains, island]);
  expect([plains.zone, island.zone], "Alice takes a Snow-Covered Plains and a Snow-Covered Island").toEqual([
    "hand",
    "hand",
  ]);
});

export const checkedTwice = scenario(
  ({ game, alice, carol }) => {
    game.startAt("end", carol);
    alice.put("battlefield", "Land Tax");
    alice.put("battlefield", "Plains");
    carol.put("battlefield", "Forest");

    game.advanceTo("upkeep", alice);
    expect(game.stack, "Nobody has more lands than Alice, so it doesn't trigger").toHaveLength(0);

    const island = carol.put("battlefield", "Island");
    game.advanceTo("upkeep", alice);
    expect(game.stack, "It triggers once Carol alone has more").toHaveLength(1);
    island.sacrifice();
    game.resolve();
    expect([game.question, game.stack.length], "Carol is level again by resolution, so Alice gets no search").toEqual([
      undefined,
      0,
    ]);
  },
  { players: 3 },
);

export const shuffleAnyway = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Land Tax");
  bob.put("battlefield", "Forest");
  const trickster = bob.put("battlefield", "Cosi's Trickster");

  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(true);
  alice.choose([]);
  expect(
    [alice.cards("hand"), game.stack[0]?.source],
    "Alice takes no land, and Cosi's Trickster sees her shuffle",
  ).toEqual([[], trickster]);
});
