import { expect, scenario } from "judgecall";

export const about = "Steppe Lynx";

export default scenario(({ game, alice }) => {
  const lynx = alice.put("battlefield", "Steppe Lynx");
  const guildgate = alice.put("hand", "Simic Guildgate");

  alice.play(guildgate);
  game.resolveAll();
  expect([guildgate.tapped, lynx.power], "The tapped Guildgate triggers landfall").toEqual([true, 2]);
});
