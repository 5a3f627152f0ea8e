import { expect, scenario } from "judgecall";

export const about = "Herald of Secret Streams";

export const alreadyBlocked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Herald of Secret Streams");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions", { counters: { "+1/+1": 1 } });
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(bears, lions);
  expect(bob.canBlock([giant, lions]), "The Lions, with a counter already, can't be blocked").toBe(false);
  bob.block([giant, bears]);
  alice.cast(alice.put("hand", "Battlegrowth"), { targets: [bears] });
  game.advanceTo("end of combat");
  expect([bob.life, giant.zone], "The Bears, given one after the block, still hit the Giant and not Bob").toEqual([
    17,
    "graveyard",
  ]);
});
