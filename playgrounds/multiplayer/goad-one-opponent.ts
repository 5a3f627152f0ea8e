import { expect, scenario } from "judgecall";

export const about = "Disrupt Decorum";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const decorum = alice.put("hand", "Disrupt Decorum");
  bob.put("battlefield", "Grizzly Bears");

  alice.cast(decorum);
  game.resolveAll();
  game.advanceTo("postcombat main", bob);
  expect(alice.life, "The goaded Bears have to attack Alice").toBe(18);
});
