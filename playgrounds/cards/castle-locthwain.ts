import { expect, scenario } from "judgecall";

export const about = "Castle Locthwain";

export const noPause = scenario(({ game, alice }) => {
  game.supplyMana();
  const castle = alice.put("battlefield", "Castle Locthwain");
  alice.put("hand", "Forest");
  const shock = alice.put("library", "Shock");

  alice.activate(castle, { ability: 1 });
  game.resolve();
  expect(
    [shock.zone, alice.life, game.stack.length],
    "By the time anyone can act, Alice has drawn Shock and lost 2 life",
  ).toEqual(["hand", 18, 0]);
});
