import { expect, scenario } from "judgecall";

export const about = "Ripjaw Raptor";

export default scenario(({ game, alice, bob }) => {
  const raptor = alice.put("battlefield", "Ripjaw Raptor");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(raptor);
  bob.block([bears, raptor], [giant, raptor]);
  game.advanceTo("combat damage");
  alice.choose([[giant, 4]]);
  expect(game.stack.length, "Two blockers cause one trigger").toBe(1);
  expect(raptor.zone, "The damage was lethal, so the Raptor is dead before it resolves").toBe("graveyard");

  game.resolveAll();
  expect(alice.cards("hand").length, "Alice draws all the same").toBe(1);
});
