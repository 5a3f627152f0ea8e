import { expect, scenario } from "judgecall";

export const about = "Amulet of Vigor";

export default scenario(({ game, alice }) => {
  for (let count = 0; count < 2; count++) alice.put("battlefield", "Amulet of Vigor");
  const guildgate = alice.put("hand", "Simic Guildgate");

  alice.play(guildgate);
  expect(game.stack.length, "Both Amulets trigger").toBe(2);

  game.resolve();
  alice.activate(guildgate);
  alice.choose("G");
  game.resolve();
  alice.activate(guildgate);
  alice.choose("G");
  expect(alice.manaPool, "Alice taps the land after each untap, for two mana").toBe("{G}{G}");
});
