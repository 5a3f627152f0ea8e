import { expect, scenario } from "judgecall";

export const about = "Blood Moon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Blood Moon");
  alice.put("battlefield", "Azusa, Lost but Seeking");
  const gate = alice.put("hand", "Simic Guildgate");
  const cavern = alice.put("hand", "Cavern of Souls");
  const fountain = alice.put("hand", "Radiant Fountain");

  alice.play(gate);
  expect(gate.tapped, "The Guildgate enters untapped").toBe(false);

  alice.play(cavern);
  expect(game.question, "No creature type is chosen for Cavern of Souls").toBe(undefined);

  alice.play(fountain);
  game.resolveAll();
  expect(alice.life, "Radiant Fountain doesn't trigger").toBe(20);
});
