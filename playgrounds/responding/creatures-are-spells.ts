import { expect, scenario } from "judgecall";

export const about = "Counterspell";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(bears);
  bob.cast(counterspell, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "The creature spell is countered").toBe("graveyard");
});
