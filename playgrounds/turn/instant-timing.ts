import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = bob.put("hand", "Lightning Bolt");

  game.advanceTo("end");
  bob.cast(bolt, { targets: [alice] });
  game.resolveAll();
  expect([game.activePlayer, alice.life], "Bob casts the Bolt in Alice's end step").toEqual([alice, 17]);
});
