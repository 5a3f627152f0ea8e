import { expect, scenario } from "judgecall";

export const about = "Youthful Knight";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const knight = alice.put("battlefield", "Youthful Knight");
  const shock = alice.put("hand", "Shock");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(knight);
  bob.block([giant, knight]);
  game.advanceTo("first-strike damage");
  alice.cast(shock, { targets: [giant] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect([giant.zone, knight.zone], "Shock finishes the Giant before it hits back").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
