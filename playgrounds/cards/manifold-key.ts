import { expect, scenario } from "judgecall";

export const about = "Manifold Key";

export const tooLateAfterBlocks = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const key = alice.put("battlefield", "Manifold Key");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(giant);
  bob.block([bears, giant]);
  alice.activate(key, { ability: 1, targets: [giant] });
  game.advanceTo("end of combat");
  expect([bears.zone, bob.life], "The Giant stays blocked: it kills the Bears and deals Bob no damage").toEqual([
    "graveyard",
    20,
  ]);
});
