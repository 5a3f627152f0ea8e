import { expect, scenario } from "judgecall";

export const about = "Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = alice.put("hand", "Shock");
  const disfigure = alice.put("hand", "Disfigure");
  const wurm = bob.put("battlefield", "Craw Wurm");

  alice.cast(shock, { targets: [wurm] });
  game.resolveAll();
  expect([wurm.toughness, wurm.damage], "The Wurm is still a 6/4, with 2 damage").toEqual([4, 2]);

  alice.cast(disfigure, { targets: [wurm] });
  game.resolveAll();
  expect(wurm.zone, "As a 4/2, that damage is lethal").toBe("graveyard");
});
