import { expect, scenario } from "judgecall";

export const about = "Monologue Tax";

export const firstSpellUnseen = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const counterspell = bob.put("hand", "Counterspell");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");
  const ring = alice.put("hand", "Sol Ring");
  const thopter = alice.put("hand", "Ornithopter");

  alice.cast(bears);
  bob.cast(counterspell, { targets: [bears] });
  game.resolveAll();
  bob.put("battlefield", "Monologue Tax", { asEffect: true });
  alice.cast(giant);
  game.resolveAll();
  expect(
    bob.cards("battlefield"),
    "Alice's first spell was countered before the Tax came, and her second gives Bob a Treasure",
  ).toEqual(["Monologue Tax", "Treasure Token"]);
  alice.cast(ring);
  game.resolveAll();
  alice.cast(thopter);
  game.resolveAll();
  expect(bob.cards("battlefield"), "Her third and fourth give nothing").toHaveLength(2);
});

export const eachOpponent = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    alice.put("battlefield", "Monologue Tax");

    bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
    bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
    carol.cast(carol.put("hand", "Shock"), { targets: [alice] });
    carol.cast(carol.put("hand", "Shock"), { targets: [alice] });
    game.resolveAll();
    expect(alice.cards("battlefield"), "Bob and Carol cast two spells each, for two Treasures").toEqual([
      "Monologue Tax",
      "Treasure Token",
      "Treasure Token",
    ]);
  },
  { players: 3 },
);
