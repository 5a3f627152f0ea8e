import { expect, scenario } from "judgecall";

export const about = "Invasion of Ikoria // Zilortha, Apex of Ikoria";

export const allOrNothing = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Zilortha, Apex of Ikoria");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(wurm);
  bob.block([bears, wurm]);
  game.advanceTo("combat damage");
  expect(
    game.isLegal(() =>
      alice.choose([
        [bears, 2],
        [bob, 4],
      ]),
    ),
    "Alice can't split the Wurm's damage between the Bears and Bob",
  ).toBe(false);
  alice.choose(true);
  expect([bob.life, bears.damage], "She sends all 6 to Bob, and none to the Bears").toEqual([14, 0]);
  expect(wurm.damage, "The Bears still deal 2 to the Wurm").toBe(2);
});

export const eachCreatureSeparately = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Zilortha, Apex of Ikoria");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const lions = bob.put("battlefield", "Savannah Lions");

  alice.attack(wurm, giant);
  bob.block([bears, wurm], [lions, giant]);
  expect(game.question, "Alice decides nothing when blockers are declared").toBeUndefined();
  game.advanceTo("combat damage");
  alice.choose(true);
  alice.choose(false);
  expect(
    [bob.life, bears.zone, lions.zone],
    "In the damage step she sends the Wurm's damage to Bob, and the Giant's to its blocker",
  ).toEqual([14, "battlefield", "graveyard"]);
});
