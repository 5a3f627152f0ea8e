import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Ulamog's Crusher";

export default scenario(({ game, alice, bob }) => {
  const crusher = alice.put("battlefield", "Ulamog's Crusher");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  const land = bob.put("battlefield", "Forest");

  alice.attack(crusher);
  game.resolveAll();
  bob.choose([bears, land]);
  expect([game.step, bears.zone], "Bob sacrifices during the declare attackers step").toEqual([
    "declare attackers",
    "graveyard",
  ]);
  expectIllegal(() => bob.block([bears, crusher]), "509.1a", "The sacrificed Bears can't block");
});
