import { expect, scenario } from "judgecall";

export const about = "Counterspell";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scout = alice.put("hand", "Gladecover Scout");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(scout);
  bob.cast(counterspell, { targets: [scout] });
  game.resolveAll();
  expect(scout.zone, "The Scout is countered").toBe("graveyard");
});
