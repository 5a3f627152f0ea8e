import { expect, scenario } from "judgecall";

export const about = "Typhoid Rats";

export default scenario(({ game, alice, bob }) => {
  const rats = alice.put("battlefield", "Typhoid Rats");
  alice.put("battlefield", "Bonesplitter", { attachedTo: rats });
  const wurm = bob.put("battlefield", "Craw Wurm");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(rats);
  bob.block([wurm, rats], [giant, rats]);
  game.advanceTo("postcombat main");
  alice.choose([
    [wurm, 1],
    [giant, 2],
  ]);
  expect([wurm.zone, giant.zone], "Split between two blockers, deathtouch damage kills both").toEqual([
    "graveyard",
    "graveyard",
  ]);
  expect(rats.zone, "They deal their damage at the same moment, so the Rats die too").toBe("graveyard");
});
