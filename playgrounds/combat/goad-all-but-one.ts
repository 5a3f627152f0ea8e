import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Jeering Homunculus";

export default scenario(({ game, alice, bob, carol, dave }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = bob.put("hand", "Jeering Homunculus");
  const second = carol.put("hand", "Jeering Homunculus");

  game.advanceTo("precombat main", bob);
  bob.cast(first);
  game.resolve();
  bob.choose(bears);
  game.resolve();
  bob.choose(true);
  game.advanceTo("precombat main", carol);
  carol.cast(second);
  game.resolve();
  carol.choose(bears);
  game.resolve();
  carol.choose(true);
  game.advanceTo("beginning of combat", alice);
  expectIllegal(() => alice.attack([bears, bob]), "508.1d", "Bob goaded them, and Dave is available");

  alice.attack([bears, dave]);
  expect(bears.attacking, "They attack Dave, who didn't goad them").toBe(true);
});
