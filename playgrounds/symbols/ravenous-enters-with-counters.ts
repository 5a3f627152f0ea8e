import { expect, scenario } from "judgecall";

export const about = "Tervigon";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Elemental Bond");
  const tervigon = alice.put("hand", "Tervigon");

  alice.cast(tervigon, { x: 3 });
  game.resolveAll();
  expect(alice.cards("hand").length, "Elemental Bond sees a creature with power 3 enter").toBe(1);
});
