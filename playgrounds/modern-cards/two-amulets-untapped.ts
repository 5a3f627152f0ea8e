import { expect, scenario } from "judgecall";

export const about = "Amulet of Vigor";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Amulet of Vigor");
  const forest = alice.put("hand", "Forest");
  const guildgate = alice.put("hand", "Simic Guildgate");

  alice.play(forest);
  alice.activate(forest);
  game.resolveAll();
  expect(forest.tapped, "A Forest that entered untapped stays tapped once it is used").toBe(true);

  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main");
  alice.play(guildgate);
  game.resolveAll();
  expect(guildgate.tapped, "A land that enters tapped is untapped").toBe(false);
});
