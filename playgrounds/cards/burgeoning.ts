import { expect, scenario } from "judgecall";

export const about = "Burgeoning";

export const playedNotPut = scenario(({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Burgeoning");

  bob.put("battlefield", "Island", { asEffect: true });
  expect(game.stack, "A land that an effect puts onto the battlefield triggers nothing").toHaveLength(0);
  bob.play(bob.put("hand", "Swamp"));
  expect(game.stack, "A land that Bob plays triggers Burgeoning").toHaveLength(1);
});
