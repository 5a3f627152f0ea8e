import { expect, scenario } from "judgecall";

export const about = "Eternal of Harsh Truths";

export default scenario(({ game, alice, bob, carol }) => {
  const eternal = alice.put("battlefield", "Eternal of Harsh Truths");
  alice.put("battlefield", "Blade of Selves", { attachedTo: eternal });
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.attack([eternal, bob]);
  game.resolveAll();
  alice.choose(true);
  expect(alice.cards("hand").length, "Nothing is drawn in the declare attackers step").toBe(0);

  const copy = alice.card("Eternal of Harsh Truths", "battlefield", 1);
  bob.block([wall, eternal]);
  carol.block();
  alice.choose([copy, eternal]);
  expect(
    [game.step, game.stack[0]?.source],
    "The unblocked token, never declared as an attacker, triggers after blocks",
  ).toEqual(["declare blockers", copy]);

  game.resolveAll();
  expect(alice.cards("hand").length, "Alice draws for it, and not for the blocked original").toBe(1);
});
