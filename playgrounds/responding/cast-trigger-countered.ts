import { expect, scenario } from "judgecall";

export const about = "Guttersnipe";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Guttersnipe");
  const divination = alice.put("hand", "Divination");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(divination);
  bob.cast(counterspell, { targets: [divination] });
  game.resolveAll();
  expect([bob.life, alice.cards("hand").length], "Divination is countered, but Guttersnipe deals its 2").toEqual([
    18, 0,
  ]);
});
