import { expect, scenario } from "judgecall";

export const about = "Whirler Rogue";

export const afterBlocks = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wall = bob.put("battlefield", "Wall of Stone");
  const rogue = alice.put("battlefield", "Whirler Rogue", { asEffect: true });
  game.resolve();

  alice.attack(bears);
  bob.block([wall, bears]);
  alice.activate(rogue, { targets: [bears] });
  expect(
    [alice.card("Thopter").tapped, alice.card("Thopter", "battlefield", 1).tapped],
    "Alice taps two Thopters that arrived this turn",
  ).toEqual([true, true]);
  game.advanceTo("end of combat");
  expect([bob.life, wall.damage], "The Bears were already blocked, so they still hit the Wall").toEqual([20, 2]);
});
