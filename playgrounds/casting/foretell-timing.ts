import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Saw It Coming";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const saw = alice.put("hand", "Saw It Coming");
  const raven = alice.put("hand", "Augury Raven");
  const first = bob.put("hand", "Shock");
  const second = bob.put("hand", "Shock");

  alice.use(raven, "foretell");
  bob.cast(first, { targets: [alice] });
  alice.use(saw, "foretell");
  expect(
    [saw.zone, game.stack.length, game.priority],
    "Alice foretells in response to Shock, and the card is in exile before Bob can act",
  ).toEqual(["exile", 1, alice]);
  expectIllegal(() => alice.cast(saw, { targets: [first] }), "601.3", "She can't cast it this turn");

  game.advanceTo("precombat main", bob);
  expectIllegal(() => alice.cast(raven), "302.1", "The foretold creature can't be cast in Bob's turn");

  bob.cast(second, { targets: [alice] });
  alice.cast(saw, { targets: [second] });
  game.resolveAll();
  expect(alice.life, "The foretold instant can, and counters the second Shock").toBe(18);

  const late = alice.put("hand", "Saw It Coming");

  expectIllegal(() => alice.use(late, "foretell"), "116.2", "She can't foretell in Bob's turn");

  game.advanceTo("precombat main", alice);
  alice.cast(raven);
  game.resolveAll();
  expect(raven.zone, "The creature is cast in her next turn").toBe("battlefield");
});
