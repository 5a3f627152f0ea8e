import { expect, scenario } from "judgecall";

export const about = "Divination";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");
  const divination = alice.put("hand", "Divination");

  alice.cast(bears);
  game.resolveAll();
  alice.cast(giant);
  game.resolveAll();
  alice.cast(divination);
  game.resolveAll();
  expect(
    [alice.cards("battlefield").length, alice.cards("hand").length],
    "Alice casts two creatures and a sorcery in one turn",
  ).toEqual([2, 2]);
});
