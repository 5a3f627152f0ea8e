import { expect, scenario } from "judgecall";

export const about = "Blade Instructor";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mentor = alice.put("battlefield", "Blade Instructor");
  const giant = alice.put("battlefield", "Hill Giant");
  const late = alice.put("hand", "Giant Growth");
  const early = alice.put("hand", "Giant Growth");
  const murder = bob.put("hand", "Murder");

  alice.attack(mentor, giant);
  alice.cast(late, { targets: [mentor] });
  game.resolveAll();
  expect(giant.counters("+1/+1"), "Pumped after attacking, the mentor teaches nothing").toBe(0);

  game.advanceTo("beginning of combat", alice);
  alice.cast(early, { targets: [mentor] });
  game.resolveAll();
  alice.attack(mentor, giant);
  bob.cast(murder, { targets: [mentor] });
  game.resolveAll();
  expect(
    giant.counters("+1/+1"),
    "Pumped at the beginning of combat, the mentor gives its counter, even after dying as a 6/4",
  ).toBe(1);
});
