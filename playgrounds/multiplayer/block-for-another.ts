import { expect, scenario } from "judgecall";

export const about = "Shock";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = carol.put("battlefield", "Hill Giant");
  const shock = carol.put("hand", "Shock");

  alice.attack([bears, bob]);
  expect(carol.canBlock([giant, bears]), "Carol can't block for Bob").toBe(false);

  carol.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "She can kill the attacker with an instant").toBe("graveyard");
});
