import { expect, scenario } from "judgecall";

export const about = "Walking Sarcophagus";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Walking Sarcophagus");
  const second = alice.put("hand", "Walking Sarcophagus");
  const shock = alice.put("hand", "Shock");
  const again = alice.put("hand", "Shock");
  const last = alice.put("hand", "Shock");
  const theirs = bob.put("battlefield", "Walking Sarcophagus");
  const murder = bob.put("hand", "Murder");

  alice.cast(first);
  game.resolveAll();
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  bob.cast(murder, { targets: [first] });
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  alice.cast(again, { targets: [bob] });
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  expect(second.power, "At speed 3, Alice doesn't have max speed").toBe(2);

  game.advanceTo("precombat main", alice);
  alice.cast(last, { targets: [bob] });
  game.resolveAll();
  expect(
    [second.power, second.toughness],
    "She kept and raised her speed with no such permanent, and at 4 the bonus is on",
  ).toEqual([3, 3]);
  expect(theirs.power, "Bob's speed is his own, and hasn't kept up").toBe(2);
});
