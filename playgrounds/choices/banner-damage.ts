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
  expect(bears.zone, "As a 3/3, the Bears survive 2 damage").toBe("battlefield");

  game.advanceTo("end");
  expect(bears.damage, "The damage is still marked in the end step").toBe(2);

  bob.cast(shatter, { targets: [banner] });
  game.resolveAll();
  expect(bears.zone, "With the Banner gone, that damage is lethal").toBe("graveyard");
});
