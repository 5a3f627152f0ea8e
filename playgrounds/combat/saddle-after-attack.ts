import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Gilded Ghoda";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const ghoda = alice.put("battlefield", "Gilded Ghoda");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");

  alice.attack(ghoda);
  expect([ghoda.attacking, game.stack.length], "An unsaddled Mount may attack, but nothing triggers").toEqual([
    true,
    0,
  ]);
  expectIllegal(() => alice.activate(ghoda), "602.5d", "Saddle can't be activated during combat");

  game.advanceTo("precombat main", alice);
  alice.activate(ghoda);
  expectIllegal(() => alice.choose([ghoda]), "702.171a", "The Mount can't saddle itself");

  alice.choose([bears]);
  game.resolveAll();
  alice.attack(ghoda);
  game.resolveAll();
  expect(
    [bears.tapped, alice.card("Treasure").zone],
    "Saddled by tapping the Bears, it attacks and makes a Treasure",
  ).toEqual([true, "battlefield"]);

  game.advanceTo("precombat main", alice);
  alice.attack(ghoda);
  expect(game.stack.length, "A turn later it is no longer saddled").toBe(0);
});
