import { expect, scenario } from "judgecall";

export const about = "Sangromancer";

export const diesWithThem = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sangromancer = alice.put("battlefield", "Sangromancer");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  game.chooseFreely(true);
  expect([sangromancer.zone, alice.life], "It dies with two of Bob's creatures, and Alice gains 6").toEqual([
    "graveyard",
    26,
  ]);
});
