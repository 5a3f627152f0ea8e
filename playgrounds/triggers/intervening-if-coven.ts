import { expect, scenario } from "judgecall";

export const about = "Candlegrove Witch";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const witch = alice.put("battlefield", "Candlegrove Witch");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const giant = alice.put("battlefield", "Hill Giant");
  const alarm = alice.put("hand", "Raise the Alarm");
  const shock = bob.put("hand", "Shock");
  const murder = bob.put("hand", "Murder");

  game.advanceTo("beginning of combat");
  bob.cast(shock, { targets: [elves] });
  game.resolve();
  alice.cast(alarm);
  game.resolveAll();
  expect(witch.has("flying"), "Soldiers replace the dead Elves in time, and the Witch flies").toBe(true);

  game.advanceTo("beginning of combat", alice);
  bob.cast(murder, { targets: [giant] });
  game.resolveAll();
  expect(witch.has("flying"), "Next turn the third power is gone at resolution, and she doesn't").toBe(false);

  game.advanceTo("beginning of combat", alice);
  expect(game.stack.length, "With only two powers it doesn't trigger").toBe(0);
});
