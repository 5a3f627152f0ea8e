import { expect, scenario } from "judgecall";

export const about = "Disciple of the Vault";

export const diesTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const disciple = alice.put("battlefield", "Disciple of the Vault");
  alice.put("battlefield", "Ornithopter");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  alice.choose(true);
  expect([disciple.zone, bob.life], "The Disciple dies with Ornithopter, and Bob still loses 1").toEqual([
    "graveyard",
    19,
  ]);
});
