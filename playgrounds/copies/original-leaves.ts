import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const clone = alice.put("hand", "Clone");
  const murder = alice.put("hand", "Murder");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(clone);
  game.resolveAll();
  alice.choose(angel);
  alice.cast(murder, { targets: [angel] });
  game.resolveAll();
  expect(clone.power, "The Clone is still a Serra Angel").toBe(4);
});
