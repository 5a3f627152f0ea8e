import { expect, scenario } from "judgecall";

export const about = "Simic Guildgate";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const guildgate = alice.put("hand", "Simic Guildgate");

  alice.play(guildgate);
  expect([guildgate.tapped, alice.canActivate(guildgate)], "The Guildgate is tapped from the start").toEqual([
    true,
    false,
  ]);
});
