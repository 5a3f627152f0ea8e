import { expect, scenario } from "judgecall";

export const about = "Notion Thief";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Notion Thief");
  bob.put("battlefield", "Notion Thief");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  game.resolveAll();
  expect(alice.cards("hand").length, "With a Thief on each side, Alice draws her own two cards").toBe(2);
  const second = alice.put("hand", "Divination");
  alice.card("Notion Thief").destroy();
  alice.cast(second);
  game.resolveAll();
  expect(bob.cards("hand").length, "Once hers is gone, Bob takes her draws").toBe(2);
});
