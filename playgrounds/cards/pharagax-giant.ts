import { expect, scenario } from "judgecall";

export const about = "Pharagax Giant";

export const leavesInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("hand", "Pharagax Giant");

  alice.cast(giant);
  game.resolve();
  bob.choose(false);
  bob.cast(bob.put("hand", "Murder"), { targets: [giant] });
  game.resolveAll();
  expect([giant.zone, bob.life], "Bob declines tribute and kills the Giant in response, but is still dealt 5").toEqual([
    "graveyard",
    15,
  ]);
});
