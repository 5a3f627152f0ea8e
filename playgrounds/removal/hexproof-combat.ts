import { expect, scenario } from "judgecall";

export const about = "Carnage Tyrant";

export default scenario(({ game, alice, bob }) => {
  const tyrant = alice.put("battlefield", "Carnage Tyrant");
  const rats = bob.put("battlefield", "Typhoid Rats");

  alice.attack(tyrant);
  bob.block([rats, tyrant]);
  game.advanceTo("combat damage");
  alice.choose([
    [rats, 1],
    [bob, 6],
  ]);
  expect(tyrant.zone, "The Rats block and destroy the Tyrant").toBe("graveyard");
});
