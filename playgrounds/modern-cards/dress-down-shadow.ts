import { expect, scenario } from "judgecall";

export const about = "Dress Down";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.life = 10;
  const shadow = alice.put("battlefield", "Death's Shadow");
  const dress = alice.put("hand", "Dress Down");

  expect(shadow.power, "At 10 life, Death's Shadow is 3/3").toBe(3);

  alice.cast(dress);
  game.resolveAll();
  expect(shadow.power, "Without its ability it is 13/13").toBe(13);
});
