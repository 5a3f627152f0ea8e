import { expect, scenario } from "judgecall";

export const about = "Blade of Selves";

export default scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Blade of Selves", { attachedTo: bears });

  alice.attack(bears);
  expect(game.stack.length, "Myriad triggers").toBe(1);

  game.resolveAll();
  expect(alice.cards("battlefield").length, "It creates no token").toBe(2);
});
