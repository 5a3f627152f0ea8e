import { expect, scenario } from "judgecall";

export const about = "Jetmir, Nexus of Revels";

export const ninthDies = scenario(({ game, alice, bob }) => {
  const jetmir = alice.put("battlefield", "Jetmir, Nexus of Revels");
  const bears = alice.put("battlefield", "Grizzly Bears");
  for (let more = 0; more < 6; more++) bears.duplicate();
  const memnite = alice.put("battlefield", "Memnite");
  const spider = bob.put("battlefield", "Ancient Spider");

  alice.attack(jetmir, memnite);
  bob.block([spider, memnite]);
  game.advanceTo("first-strike damage");
  game.chooseFreely();
  expect(
    [memnite.zone, bob.life],
    "Jetmir hits for 8 with double strike, as the Spider kills Alice's ninth creature",
  ).toEqual(["graveyard", 12]);
  game.advanceTo("end of combat");
  expect(bob.life, "Without double strike, he doesn't hit again").toBe(12);
});
