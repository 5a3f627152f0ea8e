import { expect, scenario } from "judgecall";

export const about = "Drumbellower";

export const allUntap = scenario(({ game, alice, bob }) => {
  const drumbellower = alice.put("battlefield", "Drumbellower", { tapped: true });
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });

  game.advanceTo("upkeep", bob);
  expect(
    [game.question, drumbellower.tapped, bears.tapped],
    "Both of Alice's creatures untap in Bob's turn, and she isn't asked",
  ).toEqual([undefined, false, false]);
});

export const lockedCreature = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Drumbellower");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
  const giant = alice.put("battlefield", "Hill Giant", { tapped: true, counters: { stun: 1 } });
  bob.put("battlefield", "Claustrophobia", { attachedTo: bears });

  game.advanceTo("upkeep", bob);
  expect(bears.tapped, "Claustrophobia covers only Alice's untap step, so the Bears untap in Bob's").toBe(false);
  expect(giant.tapped, "A stun counter works in any untap step, so the Giant stays tapped").toBe(true);
});
