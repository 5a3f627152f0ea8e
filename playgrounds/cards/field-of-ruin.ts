import { expect, scenario } from "judgecall";

export const about = "Field of Ruin";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const field = alice.put("battlefield", "Field of Ruin");
  const tower = bob.put("battlefield", "Reliquary Tower");
  alice.put("battlefield", "Cosi's Trickster");

  alice.activate(field, { ability: 1, targets: [tower] });
  tower.sacrifice();
  game.resolve();
  expect(
    [game.question, game.stack],
    "With the Tower gone, nobody searches, and the Trickster sees no shuffle",
  ).toEqual([undefined, []]);
});

export const indestructibleTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const field = alice.put("battlefield", "Field of Ruin");
  const citadel = bob.put("battlefield", "Darksteel Citadel");
  const trickster = alice.put("battlefield", "Cosi's Trickster");
  const forest = alice.put("library", "Forest");
  const island = bob.put("library", "Island");

  alice.activate(field, { ability: 1, targets: [citadel] });
  game.resolve();
  alice.choose(forest);
  bob.choose(island);
  expect([citadel.zone, forest.zone, island.zone], "The Citadel survives, and both players fetch a land").toEqual([
    "battlefield",
    "battlefield",
    "battlefield",
  ]);
  expect(game.stack[0]?.source, "The Trickster sees Bob shuffle").toBe(trickster);
});
