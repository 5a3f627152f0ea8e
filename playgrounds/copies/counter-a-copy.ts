import { expect, scenario } from "judgecall";

export const about = "Grapeshot";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ritual = alice.put("hand", "Dark Ritual");
  const grapeshot = alice.put("hand", "Grapeshot");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(ritual);
  game.resolveAll();
  alice.cast(grapeshot, { targets: [bob] });
  bob.cast(counterspell, { targets: [grapeshot] });
  game.resolveAll();
  alice.choose(false);
  game.resolveAll();
  expect(bob.life, "The original is countered, and the copy still deals 1").toBe(19);
});
