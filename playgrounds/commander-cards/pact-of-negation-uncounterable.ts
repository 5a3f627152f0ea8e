import { expect, scenario } from "judgecall";

export const about = "Pact of Negation";

export default scenario(({ game, alice, bob }) => {
  alice.addMana("{W}{W}{U}{U}");
  const verdict = alice.put("hand", "Supreme Verdict");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const pact = bob.put("hand", "Pact of Negation");

  alice.cast(verdict);
  bob.cast(pact, { targets: [verdict] });
  game.resolveAll();
  expect(bears.zone, "Supreme Verdict isn't countered").toBe("graveyard");

  game.advanceTo("upkeep", bob);
  game.resolveAll();
  expect(bob.lost, "Bob can't pay in his upkeep, and loses").toBe(true);
});
