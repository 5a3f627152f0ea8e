import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const clone = alice.put("hand", "Clone");
  const angel = bob.put("battlefield", "Serra Angel", { tapped: true });

  alice.cast(clone);
  game.resolveAll();
  alice.choose(angel);
  expect(
    [clone.power, clone.tapped, alice.canAttack(clone)],
    "The Clone is an untapped Angel that can't attack yet",
  ).toEqual([4, false, false]);
});
