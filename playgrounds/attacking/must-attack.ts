import { expect, scenario } from "judgecall";

export const about = "Juggernaut";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Juggernaut", { tapped: true });

  game.advanceTo("postcombat main");
  expect(bob.life, "The tapped Juggernaut stays home").toBe(20);

  game.advanceTo("postcombat main", alice);
  expect(bob.life, "Untapped on the next turn, it has to attack").toBe(15);
});
