import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const mercy = bob.put("hand", "Angel's Mercy");

  bob.life = 3;
  alice.cast(bolt, { targets: [bob] });
  game.resolveAll();
  expect([bob.lost, mercy.zone], "Bob let the Bolt resolve, and loses with the life gain still in his hand").toEqual([
    true,
    "hand",
  ]);
});
