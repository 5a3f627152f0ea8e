import { expect, scenario } from "judgecall";

export const about = "Secret Rendezvous";

export const targetIllegal = scenario(({ game, alice, bob }) => {
  game.supplyMana();

  alice.cast(alice.put("hand", "Secret Rendezvous"), { targets: [bob] });
  bob.cast(bob.put("hand", "Blossoming Calm"));
  game.resolveAll();
  expect([alice.cards("hand"), bob.cards("hand")], "Bob gains hexproof in response, and neither player draws").toEqual([
    [],
    [],
  ]);
});
