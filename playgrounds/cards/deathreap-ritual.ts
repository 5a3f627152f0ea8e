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

export const tooLate = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Deathreap Ritual");
  const bears = alice.put("battlefield", "Grizzly Bears");

  game.advanceTo("end");
  expect(game.stack, "Nothing has died, so the Ritual doesn't trigger").toHaveLength(0);
  bears.destroy();
  expect(game.stack, "Killing the Bears now doesn't trigger it either").toHaveLength(0);
  game.advanceTo("precombat main", bob);
  bob.put("battlefield", "Hill Giant").destroy();
  game.advanceTo("end");
  expect(game.stack, "A death in Bob's main phase does trigger it in his end step").toHaveLength(1);
});
