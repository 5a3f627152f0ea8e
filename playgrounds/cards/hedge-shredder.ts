import { expect, scenario } from "judgecall";

export const about = "Hedge Shredder";

export const tooFewCards = scenario(({ game, alice }) => {
  const shredder = alice.put("battlefield", "Hedge Shredder");
  alice.put("battlefield", "Grizzly Bears");
  alice.setLibrary(["Shock"]);

  alice.activate(shredder);
  game.resolve();
  alice.attack(shredder);
  expect(game.stack, "The Shredder's attack ability triggers").toHaveLength(1);
  game.resolve();
  expect([game.question, alice.library], "Alice has one card left, and isn't offered the choice").toEqual([
    undefined,
    ["Shock"],
  ]);
});
