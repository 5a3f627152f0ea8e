import { expect, scenario } from "judgecall";

export const about = "Pithing Needle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const needle = alice.put("hand", "Pithing Needle");
  const stone = bob.put("battlefield", "Mind Stone");

  alice.cast(needle);
  game.resolveAll();
  alice.choose("Mind Stone");
  expect(bob.canActivate(stone, { ability: 0 }), "Bob can tap Mind Stone for mana").toBe(true);
  expect(bob.canActivate(stone, { ability: 1 }), "He can't sacrifice it to draw").toBe(false);
});
