import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Tireless Tracker";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const tracker = alice.put("battlefield", "Tireless Tracker");
  const proft = alice.put("battlefield", "Alquist Proft, Master Sleuth");
  const wrench = alice.put("battlefield", "Wrench");

  alice.activate(proft, { x: 0 });
  game.resolveAll();
  expect(wrench.zone, "Wrench, a Clue card, pays for Alquist Proft's ability").toBe("graveyard");
  expect(tracker.counters("+1/+1"), "The Tracker grows from a Clue sacrificed to another card").toBe(1);
  expect(alice.cards("hand"), "That sacrifice doesn't also draw the Clue's card").toEqual([]);

  game.advanceTo("precombat main", alice);
  const clue = alice.put("battlefield", "Clue", { token: true });

  alice.activate(clue);
  expectIllegal(
    () => alice.activate(proft, { x: 0 }),
    "118.3",
    "A Clue spent on its own ability can't pay Proft as well",
  );

  game.resolveAll();
  expect(tracker.counters("+1/+1"), "The Tracker grows from that sacrifice too").toBe(2);
});
