import { expect, scenario } from "judgecall";

export const about = "Ripjaw Raptor";

export default scenario(({ game, alice, bob }) => {
  const raptor = alice.put("battlefield", "Ripjaw Raptor");
  const knight = bob.put("battlefield", "Youthful Knight");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(raptor);
  bob.block([knight, raptor], [bears, raptor]);
  game.advanceTo("postcombat main");
  alice.choose([
    [knight, 2],
    [bears, 2],
  ]);
  expect(alice.cards("hand").length, "Two separate hits draw two cards").toBe(2);
});
