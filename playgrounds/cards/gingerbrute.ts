import { expect, scenario } from "judgecall";

export const about = "Gingerbrute";

export const alreadyBlocked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const brute = alice.put("battlefield", "Gingerbrute");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(brute);
  bob.block([bears, brute]);
  alice.activate(brute, { ability: 0 });
  game.advanceTo("end of combat");
  expect([bob.life, brute.zone], "Gingerbrute stays blocked, deals Bob nothing and dies to the Bears").toEqual([
    20,
    "graveyard",
  ]);
});
