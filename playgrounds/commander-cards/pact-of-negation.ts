import { expect, scenario } from "judgecall";

export const about = "Dispel";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const dispel = alice.put("hand", "Dispel");
  const pact = bob.put("hand", "Pact of Negation");

  alice.cast(bears);
  bob.cast(pact, { targets: [bears] });
  alice.cast(dispel, { targets: [pact] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(game.stack.length, "Nothing triggers in Bob's upkeep").toBe(0);
});
