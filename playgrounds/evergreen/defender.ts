import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Wall of Swords";

export default scenario(({ game, alice, bob }) => {
  const swords = alice.put("battlefield", "Wall of Swords");
  const drake = bob.put("battlefield", "Wind Drake");

  expectIllegal(() => alice.attack(swords), "702.3b", "The Wall can't attack");

  game.advanceTo("precombat main", bob);
  bob.attack(drake);
  alice.block([swords, drake]);
  game.advanceTo("postcombat main");
  expect(drake.zone, "It deals its damage when it blocks").toBe("graveyard");
});
