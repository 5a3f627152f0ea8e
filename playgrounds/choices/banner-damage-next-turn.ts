import { expect, scenario } from "judgecall";

export const about = "Vanquisher's Banner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const banner = alice.put("battlefield", "Vanquisher's Banner");
  alice.choose("Bear");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");
  const shatter = bob.put("hand", "Shatter");

  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(bears.damage, "The damage is removed as the turn ends").toBe(0);

  bob.cast(shatter, { targets: [banner] });
  game.resolveAll();
  expect(bears.toughness, "The Bears shrink to 2/2").toBe(2);
  expect(bears.zone, "Undamaged, they live").toBe("battlefield");
});
