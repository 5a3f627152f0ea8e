import { expect, scenario } from "judgecall";

export const about = "Deathreap Ritual";

export const diedEarlier = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  alice.cast(alice.put("hand", "Deathreap Ritual"));
  game.advanceTo("end");
  game.resolveAll();
  alice.choose(true);
  expect(alice.cards("hand"), "Two creatures died before the Ritual arrived, and Alice draws one card").toHaveLength(1);
});
