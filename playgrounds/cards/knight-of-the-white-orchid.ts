import { expect, scenario } from "judgecall";

export const about = "Knight of the White Orchid";

export const checkedTwice = scenario(
  ({ game, alice, carol }) => {
    alice.put("library", "Plains");

    alice.put("battlefield", "Knight of the White Orchid", { asEffect: true });
    expect(game.stack, "With nobody ahead on lands, the Knight doesn't trigger").toHaveLength(0);

    const forest = carol.put("battlefield", "Forest");
    alice.put("battlefield", "Knight of the White Orchid", { asEffect: true });
    expect(game.stack, "With just Carol ahead, a second Knight does").toHaveLength(1);
    forest.sacrifice();
    game.resolve();
    expect([game.question, alice.library[0]], "Carol loses her land in response, so Alice gets no search").toEqual([
      undefined,
      "Plains",
    ]);
  },
  { players: 3 },
);

export const nonbasic = scenario(({ game, alice, bob }) => {
  const foundry = alice.put("library", "Sacred Foundry");
  bob.put("battlefield", "Forest");

  alice.put("battlefield", "Knight of the White Orchid", { asEffect: true });
  game.resolve();
  alice.choose(foundry);
  game.chooseFreely();
  expect(foundry.zone, "Alice puts Sacred Foundry onto the battlefield").toBe("battlefield");
});
