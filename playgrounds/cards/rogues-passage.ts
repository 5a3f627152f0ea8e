import { expect, scenario } from "judgecall";

export const about = "Rogue's Passage";

export const tooLateAfterBlocks = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const passage = alice.put("battlefield", "Rogue's Passage");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(giant);
  bob.block([bears, giant]);
  alice.activate(passage, { ability: 1, targets: [giant] });
  game.advanceTo("end of combat");
  expect([bears.zone, bob.life], "The Giant stays blocked: it kills the Bears and deals Bob no damage").toEqual([
    "graveyard",
    20,
  ]);
});
