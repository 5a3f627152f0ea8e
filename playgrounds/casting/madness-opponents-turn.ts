import { expect, scenario } from "judgecall";

export const about = "Alms of the Vein";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const alms = alice.put("hand", "Alms of the Vein");
  alice.put("hand", "Forest");
  const rot = bob.put("hand", "Mind Rot");
  bob.put("battlefield", "Megrim");

  game.advanceTo("precombat main", bob);
  bob.cast(rot, { targets: [alice] });
  game.resolve();
  expect([alms.zone, game.stack.length], "The card goes to exile, and Megrim still triggers for both discards").toEqual(
    ["exile", 3],
  );

  game.resolveAll();
  alice.choose(true);
  expect([game.activePlayer, bob.life], "Made to discard by a spell, Alice casts a sorcery in Bob's turn").toEqual([
    bob,
    17,
  ]);
});
