import { expect, scenario } from "judgecall";

export const about = "Lance";

export default scenario(({ game, alice, bob }) => {
  const knight = alice.put("battlefield", "Youthful Knight");
  alice.put("battlefield", "Lance", { attachedTo: knight });
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Lance", { attachedTo: bears });

  alice.attack(knight, bears);
  game.advanceTo("first-strike damage");
  expect(bob.life, "Both creatures strike first").toBe(16);

  game.advanceTo("postcombat main");
  expect(bob.life, "The Knight, with first strike twice, doesn't strike again").toBe(16);
});
