import { expect, scenario } from "judgecall";

export const about = "Elvish Visionary";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const visionary = alice.put("graveyard", "Elvish Visionary");
  const zombify = alice.put("hand", "Zombify");
  const cloudshift = alice.put("hand", "Cloudshift");

  alice.cast(zombify, { targets: [visionary] });
  game.resolveAll();
  alice.cast(cloudshift, { targets: [visionary] });
  game.resolveAll();
  expect(alice.cards("hand").length, "Alice draws once for Zombify and once for Cloudshift").toBe(2);
});
