import { expect, scenario } from "judgecall";

export const about = "Inkshield";

export const youChooseTheOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("declare attackers", bob);
  const giant = bob.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Urza's Armor");
  const inkshield = alice.put("hand", "Inkshield");

  bob.attack(giant);
  alice.cast(inkshield);
  game.advanceTo("end of combat");
  expect(game.question?.player, "Alice chooses between Inkshield and Urza's Armor").toBe(alice);
  alice.choose(inkshield);
  expect(alice.cards("battlefield").slice(1), "Inkshield goes first and prevents all 3, for three Inklings").toEqual([
    "Inkling Token",
    "Inkling Token",
    "Inkling Token",
  ]);
});
