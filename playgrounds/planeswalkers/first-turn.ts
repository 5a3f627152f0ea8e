import { expect, scenario } from "judgecall";

export const about = "Garruk Wildspeaker";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const garruk = alice.put("hand", "Garruk Wildspeaker");

  alice.cast(garruk);
  game.resolveAll();
  alice.activate(garruk, { ability: 1 });
  game.resolveAll();
  expect([garruk.counters("loyalty"), alice.cards("battlefield").length], "Garruk makes a Beast at once").toEqual([
    2, 2,
  ]);
});
